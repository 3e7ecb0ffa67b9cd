// The store holds the games in use, and the library all of them. This much of the passage between
// the two is loaded with the first screen; the rest comes when there is something to do.
import { gameEntry, gameIds, isDeleted } from './games.js';
import { notesEntry, notesIds } from './notes.js';
import { overduePlayers } from './players.js';

/** So many of the latest games stay in the store, where they are read and written at once. */
export const GAMES_AT_HAND = 20;
const DELAY_MS = 3000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let crowdedAt = 2 * GAMES_AT_HAND;
let [anyPrecious, askedToLast] = [false, false];

/** The games that the store has, played or annotated. */
export const storedIds = () => [...new Set([...gameIds(), ...notesIds()])];

async function keepUp() {
  for (const player of overduePlayers()) (await import('./household.js')).erasePlayer(player);
  if (anyPrecious && !askedToLast) {
    askedToLast = true;
    await (await import('../parts/library/lasting.js')).askAfterPlay();
  }
  if (storedIds().length < crowdedAt) return;
  await (await import('./library/filing.js')).fileAll();
  crowdedAt = storedIds().length + GAMES_AT_HAND;
}

/** Makes room in the store, if it is crowded. @param {{ precious?: boolean }} [saved] `precious`: its loss would be felt */
export function upkeepSoon({ precious = false } = {}) {
  anyPrecious ||= precious;
  // A failure loses nothing, as the games stay where they are; the library's own screens report it.
  timer ??= setTimeout(
    () =>
      keepUp()
        .catch(console.warn)
        .finally(() => (timer = undefined)),
    DELAY_MS,
  );
}

/** Puts a game back in the store, if only the library has it. @param {string} [id] */
export async function bringBack(id) {
  if (!id || isDeleted(id) || gameEntry(id).inspect().text || notesEntry(id).inspect().text) return;
  await (await import('./library/filing.js')).takeOut([id]);
}
