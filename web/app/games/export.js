/** @import { PdnGame } from '../../../wasm/types.js' */
/** @import { Damier } from '../ui/screen.js' */
import { unwrap } from '../../../wasm/error.js';
import { pacer } from '../../game/pacer.js';
import { isUnreadable } from '../../game/pdn-problems.js';
import { notify } from '../ui/notices.js';
import { copy, download } from '../ui/transfer.js';
import { words } from './words.js';

const GAMES_A_CALL = 20;

/** @param {PdnGame} game */
export const hasError = (game) => game.problems.some(({ severity }) => severity === 'error');

/**
 * Clean PDN. The user is told of whatever it does not hold as the source did.
 * @param {Damier} damier
 * @param {PdnGame[]} all
 * @param {(share: number) => void} [onProgress]
 */
async function write(damier, all, onProgress) {
  const readable = all.filter((game) => !isUnreadable(game));
  const pace = pacer();
  const texts = [];
  let changed = false;
  for (let start = 0; start < readable.length; start += GAMES_A_CALL) {
    const games = readable.slice(start, start + GAMES_A_CALL);
    const { text, problems } = unwrap(damier.call({ op: 'pdn.write', games }));
    texts.push(text);
    changed ||= problems.length > 0;
    onProgress?.(start / readable.length);
    await pace();
  }
  const incomplete = all.filter(hasError).length;
  if (changed) notify(words().changed, { kind: 'warning', id: 'pdn-changed' });
  if (incomplete) notify(words().incomplete(incomplete), { kind: 'warning', id: 'pdn-incomplete' });
  return texts.join('\n');
}

/** @type {(damier: Damier, game: PdnGame) => Promise<void>} */
export const copyGame = async (damier, game) => copy(await write(damier, [game]));

/**
 * @param {Damier} damier
 * @param {PdnGame[]} games
 * @param {string} title for the file's name
 * @param {(share: number) => void} [onProgress]
 */
export async function downloadGames(damier, games, title, onProgress) {
  const name = title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'damier';
  const text = await write(damier, games, onProgress);
  if (text) download(`${name.slice(0, 80)}.pdn`, text);
}
