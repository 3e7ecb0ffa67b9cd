// The game files inside a zip or a gzip. All of it is checked before any game is read.
import { unzipSync, ZipPassThrough } from 'fflate';
import { archiveKind } from '../../../../../wasm/text.js';
import { LibraryError, MAX_FILE_BYTES } from '../types.js';

/** The kinds of file that may hold games; a later one counts only without any of an earlier. */
const GAME_FILES = [/\.(pdn|pgn|fen)$/i, /\.txt$/i];
const ARCHIVES = /\.(zip|t?gz|tar|7z|rar|bz2|xz)$/i;
/** What macOS adds beside each file. */
const HIDDEN = /(^|\/)(__MACOSX\/|\._)/;

/** Each request to the disk costs more than so many bytes, so a small file is read once. */
const SMALL_BYTES = 1 << 15;
/** @type {WeakMap<Blob, Promise<Uint8Array>>} */
const smallFiles = new WeakMap();

/** @param {Blob} file */
const read = (file) =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(new LibraryError('unreadable')),
  );

/** @param {Blob} file */
export async function bytesOf(file, start = 0, end = file.size) {
  if (file.size > SMALL_BYTES) return read(file.slice(start, end));
  const whole = smallFiles.get(file) ?? read(file);
  smallFiles.set(file, whole);
  return (await whole).subarray(start, end);
}

/** fflate does not look at the checksums in a zip's directory. @type {(zip: Uint8Array, files: Uint8Array[]) => boolean} */
function isIntact(zip, files) {
  const view = new DataView(zip.buffer);
  const listed = new Set();
  for (let at = 0; (at = zip.indexOf(0x50, at + 1)) > 0 && at + 20 <= zip.length;)
    if (view.getUint32(at, true) === 0x02014b50) listed.add(view.getInt32(at + 16, true));
  return files.every((bytes) => {
    const entry = Object.assign(new ZipPassThrough(''), { ondata() {} });
    entry.push(bytes, true);
    return listed.has(entry.crc | 0);
  });
}

/** @param {Uint8Array} zip */
function unzip(zip) {
  /** @type {import('fflate').UnzipFileInfo[]} */
  const listed = [];
  unzipSync(zip, { filter: (file) => !HIDDEN.test(file.name) && !listed.push(file) });
  if (listed.some(({ name }) => ARCHIVES.test(name))) throw new LibraryError('archiveNested');
  const kind = GAME_FILES.find((kind) => listed.some(({ name }) => kind.test(name)));
  if (!kind) throw new LibraryError('archiveEmpty');
  const isWanted = (/** @type {{ name: string }} */ { name }) =>
    kind.test(name) && !HIDDEN.test(name);
  const wanted = listed.filter(isWanted);
  const size = wanted.reduce((sum, file) => sum + Math.max(file.size, file.originalSize), 0);
  if (size > MAX_FILE_BYTES) throw new LibraryError('archiveTooLarge');
  const files = Object.values(unzipSync(zip, { filter: isWanted }));
  if (files.length < wanted.length || !isIntact(zip, files))
    throw new LibraryError('archiveDamaged');
  return files.map((bytes) => new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]));
}

/** @param {Blob} file */
async function gunzip(file) {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts = [];
  for (let size = 0, part; (part = (await reader.read()).value); parts.push(part)) {
    size += part.length;
    if (size > MAX_FILE_BYTES) throw new LibraryError('archiveTooLarge');
  }
  return [new Blob(parts)];
}

/** The files that an archive holds, or else the file itself. @type {(file: Blob) => Promise<Blob[]>} */
export async function unpack(file) {
  const kind = archiveKind(await bytesOf(file, 0, 4));
  if (!kind) return [file];
  let files;
  try {
    files = kind === 'zip' ? unzip(await bytesOf(file)) : await gunzip(file);
  } catch (error) {
    throw error instanceof LibraryError ? error : new LibraryError('archiveDamaged');
  }
  for (const inner of files) {
    const start = await bytesOf(inner, 0, 262);
    const isTar = String.fromCharCode(...start.subarray(257)) === 'ustar';
    if (isTar || archiveKind(start)) throw new LibraryError('archiveNested');
  }
  return files;
}
