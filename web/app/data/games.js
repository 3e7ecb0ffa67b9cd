/** @import { End, MoveInput, Side } from '../../../wasm/types.js' */
import { entriesUnder, prefixOf, storeEntry, watchEntriesUnder } from './store.js';

/**
 * What was chosen for a game.
 * @typedef {object} Options
 * @property {'computer' | 'human' | 'friend'} opponent `friend` is far away, and plays by link
 * @property {number} level whole, as version 1.0 demands
 * @property {number} [paced] the exact level of the opponent who keeps pace
 * @property {Side} side the user's colour; White between two people
 * @property {number} handicap men given by the opponent of `side`; negative if `side` gives them
 * @property {number} minutes 0 without clocks
 * @property {number} increment seconds a move
 * @property {boolean} table
 * @property {string} [fen] a position to start from
 * @property {boolean} [perfect] the computer plays that ending by its tables
 * @property {Record<Side, string>} [names] of two people, here or by link
 */

/**
 * @typedef {object} SavedFacts
 * @property {number} started
 * @property {number} [updated]
 * @property {Options} options
 * @property {number} seed
 * @property {boolean} [aided] by a hint, a take-back or the like
 * @property {{ fen?: string, moves: MoveInput[], end?: End }} game
 * @property {import('../../table/clock.js').Times} [times]
 */
/** @typedef {SavedFacts & import('../../table/memory.js').Memory} SavedGame */

export const LEVELS = 12;
export const MAX_HANDICAP = 10;

/** Each game has an entry of its own: one that is damaged or rewritten cannot harm the others. */
const FOLDER = 'game.';

/** @type {(value: unknown, low: number, high: number) => boolean} */
const within = (value, low, high) =>
  Number.isInteger(value) && Number(value) >= low && Number(value) <= high;

/** @param {Options} options */
const soundOptions = (options) =>
  ['computer', 'human', 'friend'].includes(options.opponent) &&
  ['white', 'black'].includes(options.side) &&
  within(options.level, 1, LEVELS) &&
  (options.paced === undefined || (options.paced >= 1 && options.paced <= LEVELS)) &&
  within(options.handicap, -MAX_HANDICAP, MAX_HANDICAP) &&
  within(options.minutes, 0, 1000) &&
  within(options.increment, 0, 1000) &&
  typeof options.table === 'boolean' &&
  ['undefined', 'string'].includes(typeof options.fen);

/** @param {{ path: number[], removed: number[] }} attempt */
const soundAttempt = ({ path, removed }) =>
  [path[0], path[1], ...path, ...removed].every((square) => within(square, 1, 50));

/** The moves themselves are for the core to check. @param {SavedGame} saved */
const valid = ({ started, options, seed, game, times, fault, irregular = [], undone = [] }) =>
  within(started, 0, 8e15) &&
  within(seed, 0, 2 ** 31) &&
  soundOptions(options) &&
  Array.isArray(game.moves) &&
  Object.keys(game).every((key) => ['fen', 'moves', 'end'].includes(key)) &&
  (!times || [times.left.white, times.left.black, ...times.log].every(Number.isFinite)) &&
  (!fault || (Array.isArray(fault.faults) && soundAttempt(fault.attempt))) &&
  irregular.every(soundAttempt) &&
  Array.isArray(undone);

/** @type {(id: string, owner?: string) => ReturnType<typeof storeEntry<SavedGame>>} */
export const gameEntry = (id, owner) => storeEntry(FOLDER + id, { valid, owner });

/** Ids sort by date. */
export const newGameId = () =>
  `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;

export const gameIds = () => entriesUnder(FOLDER);

/** The games deleted last, which a tab that still shows one must not save again. @type {(owner?: string) => ReturnType<typeof storeEntry<string[]>>} */
const deleted = (owner) => storeEntry('deleted', { valid: Array.isArray, owner });
const REMEMBERED_DELETIONS = 100;

/** @param {string} [id] */
export const isDeleted = (id = '') => deleted().read()?.includes(id) ?? false;

/** @type {(ids: string[], gone: boolean, owner?: string) => void} */
export function markDeleted(ids, gone, owner) {
  const before = deleted(owner).read() ?? [];
  const others = before.filter((id) => !ids.includes(id));
  if (gone || others.length < before.length)
    deleted(owner).write([...(gone ? ids : []), ...others].slice(0, REMEMBERED_DELETIONS));
}

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const watchGames = (listener, signal) => watchEntriesUnder(FOLDER, listener, signal);

/** @type {ReturnType<typeof storeEntry<string>>} */
const latest = storeEntry('current', { valid: (id) => typeof id === 'string' });
const TAB_KEY = `${prefixOf()}current`;
/** @type {string | undefined} */
let own;

export const lastPlayedId = () => latest.read();

/** The game of this tab; for a new tab, the one that was played last. */
export function currentGameId() {
  try {
    own ??= sessionStorage.getItem(TAB_KEY) ?? undefined;
  } catch {
    // A forbidden store is reported by the read below.
  }
  return own ?? latest.read();
}

/** @param {string} id */
export function setCurrentGameId(id) {
  own = id;
  if (latest.inspect().data !== id) latest.write(id);
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then comes back to the game that was played last, in whichever tab.
  }
}
