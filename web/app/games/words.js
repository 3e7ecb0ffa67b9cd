import en from '../../i18n/en/games.js';
import fr from '../../i18n/fr/games.js';
import nl from '../../i18n/nl/games.js';
import { translate } from '../settings/settings.js';

export const words = translate({ fr, en, nl });
