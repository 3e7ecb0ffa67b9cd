// The games of a file, a part at a time, so that memory does not grow with its size.
/** @import { Archive, Packed, Place } from '../../../../../wasm/archive.js' */
import { textOf } from '../../../../../wasm/pdn.js';
import { LibraryError, MAX_FILE_BYTES } from '../types.js';

const PART_BYTES = 1 << 19;
/** The most that the rules module takes in one request, and so the most that could be shown. */
const MAX_GAME_LENGTH = 32 << 20;

/** A byte of UTF-16 tells nothing about where a line ends. @param {Uint8Array} start */
const isUtf16 = ([first, second]) =>
  first === 0 || second === 0 || (first >= 0xfe && second >= 0xfe);

/** @param {Uint8Array} bytes */
function isUtf8(bytes) {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Whole lines of at least `size` bytes, if there are so many. @type {(file: Blob, start: number, size: number) => Promise<Uint8Array>} */
async function linesAt(file, start, size) {
  const buffer = await file
    .slice(start, start + size)
    .arrayBuffer()
    .catch(() => {
      throw new LibraryError('unreadable');
    });
  const bytes = new Uint8Array(buffer);
  if (start + size >= file.size) return bytes;
  if (start === 0 && isUtf16(bytes)) return linesAt(file, 0, file.size);
  // Before a line break, so that the next part begins with nothing that looks like a mark.
  const end = bytes.findLastIndex(
    (byte, at) => byte === 13 || (byte === 10 && bytes[at - 1] !== 13),
  );
  return end > 0 ? bytes.subarray(0, end) : linesAt(file, start, size * 4);
}

/** @type {(base: Place, within: Place) => Place} */
const placeFrom = (base, { line, column }) => ({
  line: base.line + line - 1,
  column: line === 1 ? base.column + column - 1 : column,
});

/**
 * @param {Archive} archive
 * @param {Blob} file
 * @param {string} [encoding]
 * @returns {AsyncGenerator<{ games: (Packed & { place: Place })[], share: number, guessed: boolean }>}
 *   `guessed`: the bytes did not tell their encoding. The last part, and no other, has a share of 1
 */
export async function* gamesOf(archive, file, encoding) {
  if (file.size > MAX_FILE_BYTES) throw new LibraryError('tooLarge');
  let place = { line: 1, column: 1 };
  let [text, read, size, guessed] = ['', 0, PART_BYTES, false];
  for (let partial = true; partial;) {
    while (text.length < size && read < file.size) {
      const bytes = await linesAt(file, read, size);
      guessed ||= !(read === 0 && isUtf16(bytes)) && !isUtf8(bytes);
      text += textOf(bytes, archive.decode, encoding);
      read += bytes.length;
    }
    partial = read < file.size || text.length > size;
    const packed = archive.pack(text.slice(0, size), partial);
    if (packed.length === 0 && partial && size >= MAX_GAME_LENGTH)
      throw new LibraryError('tooLarge');
    const base = place;
    const games = packed.map(({ end, ...game }) => {
      const start = place;
      place = placeFrom(base, end);
      return { ...game, place: start };
    });
    text = text.slice(games.reduce((length, game) => length + game.text.length, 0));
    size = games.length > 0 ? PART_BYTES : size * 4;
    const share = partial ? Math.min(0.99, Math.max(0, read - text.length) / file.size) : 1;
    if (games.length > 0 || !partial) yield { games, share, guessed };
  }
}
