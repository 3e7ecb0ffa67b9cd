import en from '../../i18n/en/fen.js';
import fr from '../../i18n/fr/fen.js';
import nl from '../../i18n/nl/fen.js';
import { translate } from '../settings/settings.js';

const words = translate({ fr, en, nl });

/** The core's `bad-fen` in the user's language. @param {{ reason?: string, square?: number }} error */
export function explainFen({ reason = '', square = 0 }) {
  const reasons = /** @type {Record<string, string | ((square: number) => string)>} */ (words());
  const message = reasons[reason] ?? words()['unexpected-text'];
  return typeof message === 'string' ? message : message(square);
}
