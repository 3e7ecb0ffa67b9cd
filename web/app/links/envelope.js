// What every link has round its payload, as docs/links.md gives it. Links live for years: add to
// it, never change it.
/** @import { Variant } from '../../../wasm/types.js' */
import { isVariant, USUAL } from '../../board/geometry.js';
import { CHECK_LENGTH, checkOf } from '../data/ids.js';

/** A short link can unpack into far more text than any game has. */
const MOST_BYTES = 4 * 2 ** 20;
/** Several times what the largest set needs. */
export const MOST_CHARACTERS = 2 ** 20;
/** Messaging services cut links at about this length. */
export const LONG_LINK = 4000;

/** The screen that opens each kind of payload, by the name of its parameter. */
const SCREENS = {
  game: 'analysis',
  fen: 'analysis',
  g: 'friend',
  join: 'live',
  set: 'sets',
  results: 'sets',
};
const KINDS = /** @type {Kind[]} */ (Object.keys(SCREENS));

/** @typedef {keyof typeof SCREENS} Kind */
/** @typedef {'cut' | 'damaged' | 'newer' | 'variant' | 'too-large' | 'too-long' | 'bad-fen'} LinkFault */

export class LinkError extends Error {
  /**
   * @param {LinkFault} fault
   * @param {unknown} [cause] for `bad-fen`, the core's error; for `too-long`, its limits
   */
  constructor(fault, cause) {
    super(`This link cannot be read: ${fault}`, { cause });
    this.fault = fault;
  }
}

/** @param {string} text */
export async function compress(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The checksum that ends a zlib stream finds any changed character. @param {string} payload */
export async function decompress(payload) {
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const [reader, chunks] = [stream.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let size = 0, chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
      if ((size += chunk.length) > MOST_BYTES) throw new LinkError('too-large');
    }
    return await new Blob(chunks).text();
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged', error);
  }
}

/** The lowest that reads a link rightly, so that a friend who has not updated can open most. @type {(kind: Kind, variant?: string) => number} */
const versionOf = (kind, variant = USUAL) => (kind === 'set' || variant !== USUAL ? 2 : 1);

/**
 * The length comes first, so that a link that was cut short says so, and `rest` takes the blow of a
 * full stop that a message adds.
 * @type {(kind: Kind, payload: string, about?: { variant?: string, rest?: string }) => string}
 */
export function writeLink(kind, payload, { variant = USUAL, rest = 'end' } = {}) {
  const named = variant === USUAL ? '' : `variant=${variant}&`;
  const version = versionOf(kind, variant);
  // A code is also sent alone, so it has its own version and its own check.
  if (kind === 'g') return `#friend?${named}g=${version}${payload}${checkOf(version + payload)}`;
  return `#${SCREENS[kind]}?v=${version}&${named}length=${payload.length}&${kind}=${payload}&${rest}`;
}

/**
 * What a text may have been before mail escaped it, broke its lines and quoted them, or an editor
 * saved it as UTF-16. Each form joins more than the last.
 * @param {string} text
 */
function repairsOf(text) {
  const plain = text
    .replace(/(%[\da-f]{2}|\+)+/gi, (run) => new URLSearchParams(`=${run}`).get('') ?? '')
    .replace(/[\p{Cf}\0]/gu, '')
    .replace(/&(amp;)+/g, '&');
  const lines = plain.split('\n').map((line) => line.replace(/^[>\s]+/, '').trimEnd());
  return [plain, lines.map((line) => line || '\n').join(''), plain.replace(/[^!-=?-~]/g, '')];
}

/** The code of a game by link whose check is right. @param {string[]} forms */
const codeIn = (forms) =>
  forms
    .flatMap((form) => form.match(/(?<![\dA-Za-z])\d[\dA-Za-z]{8,}/g) ?? [])
    .find((run) => run.endsWith(checkOf(run.slice(0, -CHECK_LENGTH))));

/**
 * The link in a message or a file, as an address to go to; none if there is none.
 * @param {string} text
 * @param {string} [expected] a link to this screen is taken before any other
 */
export function findLink(text, expected = 'analysis') {
  if (text.length > MOST_CHARACTERS) throw new LinkError('too-large');
  const forms = repairsOf(text);
  for (const screen of new Set([expected, ...Object.values(SCREENS)])) {
    const [loose, , tight] = forms.map((form) => form.match(`#${screen}\\?([\\w&=:,-]*)`)?.[1]);
    // Only a length tells a link from the words that are then joined to it.
    const params = new URLSearchParams(tight?.includes('length=') ? tight : (loose ?? tight));
    const code = screen === 'friend' && codeIn(forms);
    if (code) params.set('g', code);
    if (code || tight !== undefined) return { screen, params };
  }
  return undefined;
}

/** @param {URLSearchParams} params */
export const isLink = (params) => ['v', 'variant', ...KINDS].some((name) => params.has(name));

/** @type {(name?: string | null) => Variant} */
export function variantNamed(name) {
  if (name && !isVariant(name)) throw new LinkError('variant', name);
  return isVariant(name) ? name : USUAL;
}

/**
 * The payload of a link to a screen. Throws a LinkError that names what is wrong.
 * @type {(screen: string, params: URLSearchParams) => { kind: Kind, payload: string, version: number, variant: Variant }}
 */
export function readEnvelope(screen, params) {
  const kind = KINDS.find((one) => SCREENS[one] === screen && params.has(one));
  const written = (kind && params.get(kind)) ?? '';
  const version = Number(kind === 'g' ? /^\d(?=\w{8})/.exec(written)?.[0] : params.get('v')) || 1;
  const variant = variantNamed(params.get('variant'));
  // A code may come without the address that names its variant.
  if (version > (kind === 'g' ? 2 : versionOf(kind ?? 'set', variant)))
    throw new LinkError('newer');
  if (kind === 'g') {
    const code = codeIn(repairsOf(written));
    if (!code?.startsWith(String(version))) throw new LinkError('damaged');
    return { kind, payload: code.slice(1, -CHECK_LENGTH), version, variant };
  }
  const length = Number(params.get('length')) || undefined;
  // A FEN may be written by hand, with spaces, which the core reads.
  const payload = kind === 'fen' ? written : repairsOf(written)[2].slice(0, length);
  if (!kind || !payload || payload.length < (length ?? 0)) throw new LinkError('cut');
  return { kind, payload, version, variant };
}
