// Moving, naming and deleting, each of which can be undone until the page is closed.
/** @import { Collection, WholeGame, Selection } from '../types.js' */
/** @import { Library } from './library.js' */
import { OWN_COLLECTIONS } from '../types.js';
import { homesOf, newCollectionId, rehomed } from './library.js';
import { selected } from './search.js';

/** Only the last change can be undone, since deleted games wait in memory. @type {{ entries?: WholeGame[], homes?: Map<string, string>, collections: Collection[], made?: string } | undefined} */
let last;

/** @param {{ id: string, collection: string }[]} rows */
const homesNow = (rows) => new Map(rows.map(({ id, collection }) => [id, collection]));

/**
 * @param {Library} library
 * @param {Selection} selection
 * @param {{ id: string } | { name: string }} to a name makes a new collection
 */
export async function move(library, selection, to) {
  const rows = await selected(library, selection);
  const before = library.collections;
  const id = 'id' in to ? to.id : newCollectionId();
  const collections = 'name' in to ? library.with({ id, name: to.name }) : before;
  if (!OWN_COLLECTIONS.includes(id) && !collections.some((one) => one.id === id)) return 0;
  // A game leaves the collection on show; if there is none, all that it is in.
  const from = selection.filter.in ?? '';
  await library.commit({
    move: rows.map((row) => (homesOf(row).includes(from) ? rehomed(row, from, [id]) : [row, id])),
    collections,
  });
  last = { homes: homesNow(rows), collections: before, made: 'name' in to ? id : undefined };
  return rows.length;
}

/** @type {(library: Library, id: string, name: string) => Promise<void>} */
export const rename = (library, id, name) =>
  library.commit({
    collections: library.collections.map((one) => (one.id === id ? { ...one, name } : one)),
  });

/**
 * @param {Library} library
 * @param {Selection} selection
 * @param {string} [collection] goes with its games, but for those that another has too
 * @returns {Promise<{ count: number, own: string[] }>} `own`: those that the journal may hold too
 */
export async function remove(library, selection, collection) {
  const rows = await selected(library, selection);
  /** @type {ReturnType<typeof rehomed>[]} */
  const move = rows.map((row) => (collection ? rehomed(row, collection) : [row, '']));
  const gone = move.flatMap(([row, to]) => (to ? [] : row));
  const [entries, before] = [await library.games(gone), library.collections];
  await library.commit({ move, collections: before.filter(({ id }) => id !== collection) });
  last = { entries, homes: homesNow(rows), collections: before };
  return { count: gone.length, own: gone.filter((row) => row.hasRecord).map(({ id }) => id) };
}

/** @param {Library} library */
export async function undo(library) {
  if (!last) return;
  const { entries = [], homes = new Map(), made = '' } = last;
  const isUsed = library.rows.some((row) => homesOf(row).includes(made) && !homes.has(row.id));
  const kept = library.collections.filter(({ id }) => id !== made || isUsed);
  const present = new Set(library.collections.map(({ id }) => id));
  await library.commit({
    put: entries.filter(({ id }) => !library.row(id)),
    move: library.rowsOf([...homes.keys()]).map((row) => [row, homes.get(row.id)]),
    collections: [...kept, ...last.collections.filter(({ id }) => !present.has(id))],
  });
  last = undefined;
}
