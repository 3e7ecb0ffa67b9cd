// The games of some files, in parts of a size that is worth a change of the library.
/** @import { Archive, Packed, Place } from '../../../../../wasm/archive.js' */
/** @import { Variant } from '../../../../../wasm/types.js' */
import { NOT_READ } from '../../../../../wasm/archive.js';
import { LibraryError } from '../types.js';
import { gamesOf } from './read-file.js';

/**
 * @typedef {object} Part
 * @property {(Packed & { id: string, place: Place })[]} games
 * @property {number} share 1 for the last part, and no other
 * @property {{ name: string, code?: string }[]} failed the files so far that could not be read or, without a code, hold no game
 * @property {string} [refused] the start of such a text
 * @property {Variant[]} [fits] if several do, and the user must choose
 * @property {string} [guessed] the encoding, if it had to be
 */

const PART_LENGTH = 1 << 18;
const REFUSED_LENGTH = 1 << 20;
/** Reading a small file is mostly waiting, so the next ones are begun meanwhile. */
const AHEAD = { files: 100, bytes: 1 << 15 };

/** Among several, a file that fails is passed over. @type {(archive: Archive, files: File[], options: { encoding?: string, variant?: Variant }) => AsyncGenerator<Part>} */
export async function* partsOf(archive, files, options) {
  const readers = files.map((file) => gamesOf(archive, file, options));
  /** @type {(ReturnType<typeof readers[0]['next']> | undefined)[]} */
  const begun = [];
  /** @type {Part} */
  let part = { games: [], share: 1, failed: [] };
  let length = 0;
  for (const [at, { name }] of files.entries()) {
    for (let next = begun.length; next < Math.min(at + AHEAD.files, files.length); next++) {
      begun.push(files[next].size < AHEAD.bytes ? readers[next].next() : undefined);
      begun[next]?.catch(() => {});
    }
    /** A file may hold one game twice. @type {Map<string, number>} */
    const seen = new Map();
    try {
      const next = () => begun[at] ?? readers[at].next();
      for (let step; !(step = await next()).done; begun[at] = undefined) {
        const { games, share, guessed } = step.value;
        const isAlone = seen.size === 0 && share === 1 && games.length < 2;
        if (isAlone && games.length === 0) throw new LibraryError('empty');
        const mayBePlaced = options.variant ? games[0]?.fits?.length : games[0]?.fits;
        if (isAlone && games[0].soundness === NOT_READ && !mayBePlaced) {
          part.refused = games[0].text.slice(0, REFUSED_LENGTH);
          part.failed.push({ name });
          continue;
        }
        for (const game of games) {
          const times = (seen.get(game.print) ?? 0) + 1;
          seen.set(game.print, times);
          part.games.push({ ...game, id: times > 1 ? `${game.print}-${times}` : game.print });
          length += game.text.length;
        }
        part.guessed ||= guessed;
        const isUnpacking = games.length === 0 && share < 1;
        if ((length < PART_LENGTH && !isUnpacking) || at + share === files.length) continue;
        yield { ...part, share: (at + share) / files.length };
        [part, length] = [{ ...part, games: [] }, 0];
      }
    } catch (error) {
      if (files.length === 1 || !(error instanceof LibraryError)) throw error;
      part.failed.push({ name, code: error.code });
    }
  }
  yield part;
}
