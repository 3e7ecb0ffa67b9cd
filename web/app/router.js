import { ROUTES } from './routes.js';

/**
 * An address is `#screen` or `#screen?name=value`. What is too big for one is handed over in the
 * history entry, where it survives a reload.
 * @typedef {object} Handover
 * @property {any} [game] as `pdn.read` gives it
 * @property {number} [ply] how many of its moves to show played
 * @property {'white' | 'black'} [side] the user's colour
 * @typedef {{ name: string, params: URLSearchParams, handover?: Handover & Record<string, any> }} Place
 * @typedef {{ params?: Record<string, string> | URLSearchParams, handover?: Place['handover'] }} Details
 */

const HOME = 'play';

/** @returns {Place} */
export function currentPlace() {
  const [name = '', ...query] = location.hash.slice(1).split('?');
  return {
    name: Object.hasOwn(ROUTES, name) ? name : HOME,
    params: new URLSearchParams(query.join('?')),
    handover: history.state?.handover,
  };
}

/** @type {(name: string, params: Details['params']) => string} */
function address(name, params) {
  const query = String(new URLSearchParams(params));
  return query ? `#${name}?${query}` : `#${name}`;
}

/** @type {(name: string, details?: Details) => void} */
export function go(name, { params, handover } = {}) {
  history.pushState({ handover }, '', address(name, params));
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Rewrites the current history entry without opening the screen again. @param {Details} details */
export function remember({ params, handover }) {
  try {
    history.replaceState({ handover }, '', address(currentPlace().name, params));
  } catch {
    // Browsers limit how often an entry may be rewritten; a later call catches up.
  }
}

/** `popstate` also follows a link or an edit of the fragment. @param {() => void} listener */
export function watchPlace(listener) {
  addEventListener('popstate', listener);
}

/** A position, in the form in which games are handed over. @param {string} fen */
export const gameAt = (fen) => ({ tags: {}, fen, moves: [], result: '*' });
