// Writing a backup. docs/storage.md gives its format.
/** @import { Player } from '../../player.js' */
/** @import { Origin, WholeGame } from '../types.js' */
/** @import { Library } from './library.js' */
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { fileNameOf, LibraryError, MAX_BACKUP_BYTES } from '../types.js';
import { rewritten } from './export.js';
import { collections, extent } from './search.js';

/**
 * @typedef {object} Contents
 * @property {'damier-backup'} format
 * @property {number} version
 * @property {Record<string, string>} files the fingerprint of each other file
 *
 * @typedef {object} Part what a PDN file does not say of its games
 * @property {string} pdn its name
 * @property {string} collection
 * @property {{ id: string, added: number, rank: number, length: number, soundness?: number,
 *   text?: string, variant?: WholeGame['variant'], origin?: Origin, record?: WholeGame['version'] }[]} games `text` where the strict PDN says less
 *
 * @typedef {{ player: Player, entries: Record<string, string> }} Member with the texts of their store, by name
 * @typedef {Member & { collections: Library['collections'] }} Rest
 */

export const FORMAT = 'damier-backup';
export const VERSION = 3;
export const CONTENTS = 'damier.json';
export const REST = 'store.json';
export const PARTS = 'index/';
export const MAX_FILES = 20_000;
/** A larger collection is cut into several files, so that a restore holds one at a time. */
const PART_LENGTH = 8 << 20;

/**
 * One player's files. It yields the share that is written.
 * @param {Library} library
 * @param {Member} member
 * @param {string} folder
 * @param {(name: string, text: string) => void} write
 */
async function* writeMember(library, { player, entries }, folder, write) {
  const { rows, held, named } = await library.steady(async () => ({
    rows: library.rows,
    held: collections(library),
    named: library.collections,
  }));
  const ids = new Map(held.map(({ id }) => [id, /** @type {string[]} */ ([])]));
  // A game whose collection another tab has just removed is still a game.
  for (const { id, collection } of rows)
    (ids.get(collection) ?? ids.set(collection, []).get(collection))?.push(id);

  let [parts, done] = [0, 0];
  for (const [collection, members] of ids) {
    const name = fileNameOf(
      named.find(({ id }) => id === collection)?.name.replace(/\.pdn$/i, '') ?? collection,
    );
    /** @type {Part['games']} */
    let games = [];
    let [pdn, length] = ['', 0];
    const flush = () => {
      const number = String(++parts).padStart(3, '0');
      const path = `${folder}games/${number}-${name}.pdn`;
      write(path, pdn);
      write(`${folder}${PARTS}${number}.json`, JSON.stringify({ pdn: path, collection, games }));
      [games, pdn, length] = [[], '', 0];
    };
    for await (const batch of rewritten(library, members)) {
      for (const { id, added, rank, version, strict, changed, ...game } of batch) {
        const { soundness, text, variant, origin } = game;
        const written = strict && `${strict}\n`;
        const exact = soundness || changed ? { soundness, text, variant, origin } : {};
        games.push({ id, added, rank, length: written.length, record: version, ...exact });
        pdn += written;
        length += text.length + JSON.stringify(version ?? '').length;
        if (length > PART_LENGTH) flush();
      }
      yield (done += batch.length) / rows.length;
    }
    if (games.length > 0) flush();
  }
  const rest = { player, collections: named, entries };
  write(folder + REST, JSON.stringify(rest, null, 1));
}

/**
 * @param {Library} library
 * @param {Member[]} members
 * @returns {AsyncGenerator<{ share: number, file?: Blob, extents?: Map<string, Awaited<ReturnType<typeof extent>>> }>}
 */
export async function* backUp(library, members) {
  /** @type {Blob[]} */
  const output = [];
  /** @type {Contents} */
  const contents = { format: FORMAT, version: VERSION, files: {} };
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    output.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]));
  });
  let [size, files] = [0, 0];

  /** @type {(name: string, text: string) => void} */
  function write(name, text) {
    const bytes = strToU8(text);
    size += bytes.length;
    if (size > MAX_BACKUP_BYTES || ++files > MAX_FILES) throw new LibraryError('backupTooLarge');
    contents.files[name] = library.archive.fingerprint(bytes);
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    file.push(bytes, true);
  }

  const extents = new Map();
  for (const [at, member] of members.entries()) {
    const theirs = await library.of(member.player.id);
    const folder = members.length > 1 ? `${fileNameOf(`${at + 1} ${member.player.name}`)}/` : '';
    for await (const share of writeMember(theirs, member, folder, write))
      yield { share: (at + share) / members.length };
    extents.set(member.player.id, await theirs.steady(() => extent(theirs)));
  }
  write(CONTENTS, JSON.stringify(contents, null, 1));
  zip.end();
  yield { share: 1, file: new Blob(output, { type: 'application/zip' }), extents };
}
