// Moving, naming and deleting, each of which can be undone until the page is closed.
/** @import { Collection, WholeGame, Selection } from '../types.js' */
/** @import { Row } from './block.js' */
/** @import { Library } from './library.js' */
import { OWN_COLLECTIONS } from '../types.js';
import { newCollectionId } from './library.js';
import { selected } from './search.js';

/** Only the last change can be undone, since deleted games wait in memory. @type {{ entries?: WholeGame[], homes?: Map<string, string>, collections: Collection[], made?: string } | undefined} */
let last;

/** @type {(rows: Row[], to: string) => [Row, string][]} */
const allTo = (rows, to) => rows.map((row) => [row, to]);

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
  await library.commit({ move: allTo(rows, id), collections });
  last = {
    homes: new Map(rows.map((row) => [row.id, row.collection])),
    collections: before,
    made: 'name' in to ? id : undefined,
  };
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
 * @param {string} [collection] goes with its games
 * @returns {Promise<{ count: number, own: string[] }>} `own`: those that the journal may hold too
 */
export async function remove(library, selection, collection) {
  const rows = await selected(library, selection);
  const [entries, before] = [await library.games(rows), library.collections];
  const collections = before.filter(({ id }) => id !== collection);
  await library.commit({ move: allTo(rows, ''), collections });
  last = { entries, collections: before };
  return { count: rows.length, own: rows.filter((row) => row.hasRecord).map(({ id }) => id) };
}

/** @param {Library} library */
export async function undo(library) {
  if (!last) return;
  const { entries = [], homes = new Map(), made } = last;
  const isUsed = library.rows.some(({ id, collection }) => collection === made && !homes.has(id));
  const kept = library.collections.filter(({ id }) => id !== made || isUsed);
  const present = new Set(library.collections.map(({ id }) => id));
  await library.commit({
    put: entries.filter(({ id }) => !library.row(id)),
    move: library.rowsOf([...homes.keys()]).map((row) => [row, homes.get(row.id)]),
    collections: [...kept, ...last.collections.filter(({ id }) => !present.has(id))],
  });
  last = undefined;
}
