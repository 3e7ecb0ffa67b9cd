// What a screen keeps. Each player has entries of their own under the same names.
import { keysUnder, StoreEntry, watchKeys } from './entry.js';
import { FIRST_PLAYER } from './player.js';
import { playerId, ROSTER_KEY } from './players.js';

export { reportFault, watchFaults } from './entry.js';

/** The first player has the keys that were in use before there were players. */
export const prefixOf = (owner = playerId) =>
  owner === FIRST_PLAYER ? 'damier.' : `damier@${owner}.`;

/**
 * @template [T=any]
 * @param {string} name
 * @param {{ valid: (data: any) => boolean, owner?: string }} options `valid` tells a sound entry
 *   from a damaged one; the `owner` is by default the player at the page
 * @returns {StoreEntry<T>}
 */
export function storeEntry(name, { valid, owner }) {
  return new StoreEntry(prefixOf(owner) + name, valid);
}

/** What follows `start` in the names of the entries that begin with it. @type {(start: string, owner?: string) => string[]} */
export function entriesUnder(start, owner) {
  const prefix = prefixOf(owner) + start;
  return keysUnder(prefix).flatMap((key) => (key === ROSTER_KEY ? [] : key.slice(prefix.length)));
}

/** @type {(start: string, listener: () => void, signal: AbortSignal) => void} */
export function watchEntriesUnder(start, listener, signal) {
  watchKeys((key) => key.startsWith(prefixOf() + start), listener, signal);
}
