// The games that were played or annotated here, on their way from the store and back.
/** @import { Entry, Work } from '../types.js' */
/** @import { Library } from './library.js' */
import { READ_WHOLE } from '../../../../../wasm/archive.js';
import { isSameWork } from '../types.js';

/**
 * @typedef {object} Filing
 * @property {string} id
 * @property {Work} work
 * @property {Work} [replaces] what the library held when this was made; if it no longer does, nothing is written
 * @property {string} text the game as PDN
 * @property {string} collection for a game that is new to the library
 * @property {number} time
 */

/** From the disk, not from memory: this is how a copy is read back. @type {(library: Library, ids: string[]) => Promise<(Work | undefined)[]>} */
export const works = (library, ids) => library.disk.get('works', ids);

/** @type {(library: Library, filings: Filing[]) => Promise<void>} */
export async function file(library, filings) {
  const known = await library.entries(library.rowsOf(filings.map(({ id }) => id)));
  const put = filings.flatMap(({ id, work, replaces, text, collection, time }) => {
    const before = known.find((entry) => entry.id === id);
    if (!isSameWork(before?.work, replaces)) return [];
    const [{ print, card, line }] = library.archive.pack(text);
    /** @type {Entry} */
    const entry = {
      id,
      collection,
      added: time,
      rank: 0,
      soundness: READ_WHOLE,
      ...before,
      print,
      card,
      line,
      text,
      work,
    };
    if (entry.collection === 'analyses') entry.added = time;
    if (before?.origin) entry.origin = { text: before.text, ...before.origin };
    return [entry];
  });
  if (put.length > 0) await library.commit({ put });
}

/** @type {(library: Library, id: string) => Promise<Omit<Entry, 'line'> | undefined>} */
export async function game(library, id) {
  const [entry] = await library.entries(library.rowsOf([id]));
  if (!entry) return undefined;
  // The line is a view on its whole block, which would all be copied to the page.
  const { line, ...rest } = entry;
  return rest;
}
