import en from '../../i18n/en/common.js';
import fr from '../../i18n/fr/common.js';
import nl from '../../i18n/nl/common.js';
import { translate } from '../settings/settings.js';

export const common = translate({ fr, en, nl });
