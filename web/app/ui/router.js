import { playerId } from '../data/players.js';

/**
 * An address is `#screen` or `#screen?name=value`. What is too big for one is handed over in the
 * history entry, where it survives a reload.
 * @typedef {object} GameHandover
 * @property {string} [id] of its record
 * @property {number} [updated] of the notes that it was made from
 * @property {import('../../../wasm/types.js').PdnInput} [game] if it has no record yet
 * @property {boolean} [asPlayed] what was played is the main line, whatever its notes have
 * @property {number[]} [place] where to open it; by default after `ply` moves, or else at its end
 * @property {number} [ply]
 * @property {'white' | 'black'} [side] at the bottom of the board
 * @property {import('../data/kinds/game.js').SavedReview} [review]
 * @typedef {GameHandover & Record<string, any>} Handover
 * @typedef {{ name: string, params: URLSearchParams, handover?: Handover }} Place
 * @typedef {{ params?: Record<string, string> | URLSearchParams, handover?: Handover }} Details
 */

/** @returns {Place} */
export function currentPlace() {
  const [name = '', ...query] = location.hash.slice(1).split('?');
  // An address that has passed through HTML may still be escaped.
  const params = new URLSearchParams(query.join('?').replace(/&(amp(;|%3B))+/gi, '&'));
  // Back may lead to an entry that was made for another player.
  const { handover, player = playerId } = history.state ?? {};
  return { name, params, handover: player === playerId ? handover : undefined };
}

/** @type {(name: string, params: Details['params']) => string} */
function address(name, params) {
  const query = String(new URLSearchParams(params));
  return query ? `#${name}?${query}` : `#${name}`;
}

/** @type {(name: string, details?: Details & { replace?: boolean }) => void} */
export function go(name, { params, handover, replace } = {}) {
  history[replace ? 'replaceState' : 'pushState'](
    { handover, player: playerId },
    '',
    address(name, params),
  );
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Rewrites the current history entry without opening the screen again. @param {Details} details */
export function remember({ params, handover }) {
  try {
    history.replaceState({ handover, player: playerId }, '', address(currentPlace().name, params));
  } catch {
    // Browsers limit how often an entry may be rewritten; a later call catches up.
  }
}

/** `popstate` also follows a link or an edit of the fragment. @param {() => void} listener */
export function watchPlace(listener) {
  addEventListener('popstate', listener);
}
