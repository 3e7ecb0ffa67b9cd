import { forThisTab } from '../data/local.js';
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

/** Safari refuses to navigate after 100 changes of its history in 30 seconds, as typing would make. */
const REWRITE_MS = 400;
const LATE_KEY = 'damier.late';

/** A rewrite that waits for its turn, with the entry that it is for. @type {{ of: string, name: string, details: () => Details } | undefined} */
let waiting;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

const thisEntry = () => JSON.stringify([location.hash, history.state]);

/** @returns {Place} */
export function currentPlace() {
  const [name = '', ...query] = location.hash.slice(1).split('?');
  // An address that has passed through HTML may still be escaped.
  const params = new URLSearchParams(query.join('?').replace(/&(amp(;|%3B))+/gi, '&'));
  // Back may lead to an entry that was made for another player.
  const { handover, player = playerId } = history.state ?? {};
  return { name, params, handover: player === playerId ? handover : undefined };
}

/** @type {(name: string, details: Details) => [state: object, unused: '', address: string]} */
function entryOf(name, { params, handover }) {
  const query = String(new URLSearchParams(params));
  return [{ handover, player: playerId }, '', query ? `#${name}?${query}` : `#${name}`];
}

/** @type {(name: string, details?: Details & { replace?: boolean }) => void} */
export function go(name, details = {}) {
  rewrite();
  history[details.replace ? 'replaceState' : 'pushState'](...entryOf(name, details));
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Rewrites the current history entry, now or very soon, without opening the screen again. @param {Details | (() => Details)} details */
export function remember(details) {
  const { name } = currentPlace();
  const of = waiting?.of ?? thisEntry();
  waiting = { of, name, details: typeof details === 'function' ? details : () => details };
  if (!pause) queueMicrotask(rewrite);
}

function rewrite() {
  const due = waiting;
  waiting = undefined;
  clearTimeout(pause);
  pause = due && setTimeout(rewrite, REWRITE_MS);
  if (!due) return;
  history.replaceState(...entryOf(due.name, due.details()));
  takeLate();
}

/** A reload or Back gives no time to rewrite the entry, so the tab keeps what it lacks. */
function keepLate() {
  if (waiting)
    forThisTab(LATE_KEY, JSON.stringify([waiting.of, entryOf(waiting.name, waiting.details())]));
}

/** @returns {ReturnType<typeof entryOf> | undefined} */
function takeLate() {
  const [of, entry] = JSON.parse(forThisTab(LATE_KEY) ?? '[]');
  if (of !== thisEntry()) return undefined;
  forThisTab(LATE_KEY, '[]');
  return entry;
}

function catchUp() {
  const late = takeLate();
  if (late) history.replaceState(...late);
}

/** `popstate` also follows a link or an edit of the fragment. @param {() => void} listener */
export function watchPlace(listener) {
  catchUp();
  addEventListener('popstate', () => {
    keepLate();
    clearTimeout(pause);
    waiting = pause = undefined;
    catchUp();
    listener();
  });
  addEventListener('pagehide', keepLate);
  // A phone may close a hidden page with no further word.
  document.addEventListener('visibilitychange', () => (keepLate(), rewrite()));
}
