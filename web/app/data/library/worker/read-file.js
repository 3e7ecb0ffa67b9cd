// The games of a file, a part at a time, so that memory does not grow with its size.
/** @import { Archive, Packed, Place } from '../../../../../wasm/archive.js' */
/** @import { Variant } from '../../../../../wasm/types.js' */
import { decoderOf, detectEncoding, utf8Reader } from '../../../../../wasm/text.js';
import { LibraryError, MAX_FILE_BYTES } from '../types.js';
import { bytesOf, unpack } from './unpack.js';
import { inOwnVariant } from './variants.js';

const PART_BYTES = 1 << 19;
/** The most that the rules module takes in one request, and so the most that could be shown. */
const MAX_GAME_LENGTH = 32 << 20;

/** No character of UTF-8 is cut in two. @param {Blob} file */
async function* partsOf(file) {
  for (let at = 0; at < file.size;) {
    const bytes = await bytesOf(file, at, at + PART_BYTES);
    const more = at + PART_BYTES < file.size;
    const lead = more ? bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0) : -1;
    const whole = lead < 0 ? bytes : bytes.subarray(0, lead - 3);
    at += whole.length;
    yield { bytes: whole, more };
  }
}

/** The text of some files, one after the other. Each is UTF-8 until a part of it is not. @type {(files: Blob[], encoding?: string) => AsyncGenerator<{ text: string, size: number, guessed?: string }>} */
async function* textsOf(files, encoding) {
  for (const [index, file] of files.entries()) {
    const read = utf8Reader();
    let [decoder, guess] = [encoding ? decoderOf(encoding) : undefined, ''];
    for await (const { bytes, more } of partsOf(file)) {
      const plain = guess ? undefined : read(bytes, more);
      if (plain === undefined) guess ||= detectEncoding(bytes);
      if (guess) decoder ??= decoderOf(guess);
      const guessed = guess && !guess.startsWith('UTF-16') ? decoder?.encoding : undefined;
      const text = decoder?.decode(bytes, { stream: more }) ?? plain;
      const end = more || index === files.length - 1 ? '' : '\n\n';
      yield { text: text + end, size: bytes.length, guessed };
    }
  }
}

/** @type {(base: Place, within: Place) => Place} */
const placeFrom = (base, { line, column }) => ({
  line: base.line + line - 1,
  column: line === 1 ? base.column + column - 1 : column,
});

/** Of the time that an archive takes. */
const UNPACKING_SHARE = 0.2;

/**
 * @param {Archive} archive
 * @param {Blob} file
 * @param {{ encoding?: string, variant?: Variant }} options
 * @returns {AsyncGenerator<{ games: (Packed & { place: Place })[], share: number, guessed?: string }>}
 *   `guessed`: the encoding, if the bytes did not tell it. The last part, and no other, has a share of 1
 */
export async function* gamesOf(archive, file, { encoding, variant }) {
  if (file.size > MAX_FILE_BYTES) throw new LibraryError('tooLarge');
  let place = { line: 1, column: 1 };
  const unpacking = unpack(file);
  let [step, unpacked] = [await unpacking.next(), 0];
  for (; !step.done; step = await unpacking.next())
    yield { games: [], share: (unpacked = UNPACKING_SHARE * step.value) };
  const files = step.value;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const texts = textsOf(files, encoding);
  let [text, read, size] = ['', 0, PART_BYTES];
  let guessed;
  for (let partial = true; partial;) {
    while (text.length < size && read < total) {
      const { value } = await texts.next();
      text += value.text;
      read += value.size;
      guessed ??= value.guessed;
    }
    partial = read < total || text.length > size;
    const packed = archive.pack(text.slice(0, size), partial, variant);
    if (packed.length === 0 && partial && size >= MAX_GAME_LENGTH)
      throw new LibraryError('tooLarge');
    const base = place;
    const games = packed.map(({ end, ...game }) => {
      const start = place;
      place = placeFrom(base, end);
      return { ...inOwnVariant(archive, game), place: start };
    });
    text = text.slice(games.reduce((length, game) => length + game.text.length, 0));
    size = games.length > 0 ? PART_BYTES : size * 4;
    const rest = 1 - Math.max(0, read - text.length) / total;
    const share = partial ? Math.min(0.99, 1 - (1 - unpacked) * rest) : 1;
    if (games.length > 0 || !partial) yield { games, share, guessed };
  }
}
