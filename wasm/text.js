// A file's bytes as text. The detector is large, so only what opens files imports this.
import { analyse } from 'chardet';
import { causedBy, DamierError } from './error.js';

/** The detector reads 2 MB a second, and learns nothing more from a longer sample. */
const SAMPLE_BYTES = 1 << 16;
/** With fewer, a sample fits almost any encoding. */
const FEWEST_LETTERS = 16;

/** @param {Uint8Array} start of a file */
export function archiveKind([a, b, c, d]) {
  if (a === 0x1f && b === 0x8b) return 'gzip';
  return a === 0x50 && b === 0x4b && c < 9 && d === c + 1 ? 'zip' : undefined;
}

/**
 * A function that gives the text of a file's next bytes, or undefined if they are not UTF-8. Only
 * such bytes are left to the detector, which takes English with one accent in UTF-8 for Latin-1.
 * @returns {(bytes: Uint8Array, stream?: boolean) => string | undefined}
 */
export function utf8Reader() {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  return (bytes, stream) => {
    try {
      const text = decoder.decode(bytes, { stream });
      // Every other byte of UTF-16 is a zero.
      return /^.?\0/s.test(text.slice(0, 2)) ? undefined : text;
    } catch {
      return undefined;
    }
  };
}

/** The names and lines that are not ASCII. Among PDN's English tags, Russian passes for Latin-1. @param {Uint8Array} bytes */
function sampleOf(bytes) {
  const sample = [32];
  for (
    let at = 0, start = 0, foreign = false;
    at <= bytes.length && sample.length < SAMPLE_BYTES;
    at++
  ) {
    foreign ||= bytes[at] > 127;
    if (at < bytes.length && bytes[at] !== 34 && bytes[at] !== 10 && at - start < 1024) continue;
    if (foreign) sample.push(...bytes.subarray(start, at), 32);
    [start, foreign] = [at + 1, false];
  }
  return Uint8Array.from(sample);
}

/** As TextDecoder names it. @param {Uint8Array} bytes */
export function detectEncoding(bytes) {
  const isWide = bytes[0] >= 0xfe || !bytes[0] || !bytes[1];
  const sample = sampleOf(bytes);
  const isTelling = !isWide && sample.filter((byte) => byte > 127).length >= FEWEST_LETTERS;
  const matches = analyse(isTelling ? sample : bytes.subarray(0, SAMPLE_BYTES));
  return matches.find(({ name }) => !/UTF-32|2022/.test(name))?.name ?? 'utf-8';
}

/** Unless it is asked to stream, Node's takes Windows-1252 for Latin-1. @param {string} encoding */
export function decoderOf(encoding) {
  try {
    return new TextDecoder(encoding);
  } catch (cause) {
    throw causedBy('bad-request', `there is no encoding "${encoding}"`, cause);
  }
}

/**
 * @param {string | ArrayBuffer | ArrayBufferView} file
 * @param {string} [encoding] of the bytes, as TextDecoder names it; by default it is detected
 */
export function textOf(file, encoding) {
  const refuse = (/** @type {string} */ message) =>
    new DamierError({ code: 'bad-request', message });
  if (typeof file === 'string') return file.replace(/^\uFEFF/, '');
  if (typeof file?.byteLength !== 'number')
    throw refuse('PDN is read from a string or from bytes; for a File, await file.arrayBuffer()');
  const bytes = ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
  if (archiveKind(bytes)) throw refuse(`this is a ${archiveKind(bytes)} archive: unpack it first`);
  const text = encoding == null ? utf8Reader()(bytes) : undefined;
  if (text !== undefined) return text;
  const decoder = decoderOf(encoding ?? detectEncoding(bytes));
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
