/** @import { Side } from '../../../wasm/types.js' */
/** @import { Options } from '../storage/games.js' */
import en from '../../i18n/en/play.js';
import fr from '../../i18n/fr/play.js';
import nl from '../../i18n/nl/play.js';
import { translate } from '../settings/settings.js';
import { common } from '../ui/words.js';
import { isComputer } from './options.js';

export const words = translate({ fr, en, nl });

/** @param {number} level */
export const levelName = (level) => words().levels[level - 1] ?? '';

/** @type {(options: Options, side: Side) => string} */
export function playerName(options, side) {
  if (options.opponent === 'human') return common()[side];
  return isComputer(options, side) ? levelName(options.level) : words().you;
}
