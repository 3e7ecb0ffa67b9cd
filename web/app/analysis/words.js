import en from '../../i18n/en/analysis.js';
import fr from '../../i18n/fr/analysis.js';
import nl from '../../i18n/nl/analysis.js';
import { translate } from '../settings/settings.js';

export const words = translate({ fr, en, nl });
