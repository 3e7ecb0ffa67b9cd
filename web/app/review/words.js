import en from '../../i18n/en/review.js';
import fr from '../../i18n/fr/review.js';
import nl from '../../i18n/nl/review.js';
import { translate } from '../settings/settings.js';

export const words = translate({ fr, en, nl });
