// The link format of docs/links.md. Links live for years: add to it, never change it.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { PdnGame, Side } from '../../../wasm/types.js' */
import { unwrap } from '../../../wasm/error.js';
import { isMark, splitMarks } from '../../board/marks.js';
import { withMarks } from '../../model/marks.js';
import { isError } from '../../model/pdn-problems.js';
import { readPlace, writePlace } from '../../model/place.js';
import { GameTree } from '../../model/tree.js';

const VERSION = 1;
/** A short link can unpack into far more text than any game has. */
const MOST_BYTES = 4 * 2 ** 20;

/** Messaging services cut links at about this length. */
export const LONG_LINK = 4000;

/** @typedef {'cut' | 'damaged' | 'newer' | 'too-large' | 'too-long' | 'bad-fen'} LinkFault */
/** @typedef {{ game: Partial<PdnGame>, place: number[], side: Side, placeLost?: boolean }} Shared */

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
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The checksum that ends a zlib stream finds any changed character. @param {string} packed */
export async function unpack(packed) {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .getReader();
    const chunks = [];
    let size = 0;
    for (let chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
      if ((size += chunk.length) > MOST_BYTES) throw new LinkError('too-large');
    }
    return await new Blob(chunks).text();
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged', error);
  }
}

/** The length comes first, so that a link that was cut short says so. */
const fragment = (
  /** @type {string} */ name,
  /** @type {string} */ payload,
  /** @type {string} */ rest,
) => `#analysis?v=${VERSION}&length=${payload.length}&${name}=${payload}&${rest}`;

/** @type {(fen: string, side: Side, marks?: readonly string[]) => string} */
export const positionLink = (fen, side, marks = []) =>
  fragment('fen', fen, `${marks.length > 0 ? `marks=${marks}&` : ''}side=${side}`);

/** @type {(pdn: string, place: number[], side: Side) => Promise<string>} */
export const gameLink = async (pdn, place, side) =>
  fragment('game', await pack(pdn), `at=${writePlace(place)}&side=${side}`);

/** @param {URLSearchParams} params */
export const isLink = (params) => ['v', 'fen', 'game'].some((name) => params.has(name));

/**
 * Throws a LinkError that names what is wrong.
 * @type {(damier: Damier, params: URLSearchParams) => Promise<Shared>}
 */
export async function readLink(damier, params) {
  if (Number(params.get('v')) > VERSION) throw new LinkError('newer');
  const side = params.get('side')?.startsWith('b') ? 'black' : 'white';
  // Mail programs break long lines.
  const packed = params.get('game')?.replace(/\s/g, '');
  const payload = packed ?? params.get('fen');
  if (!payload || payload.length < Number(params.get('length'))) throw new LinkError('cut');
  if (packed === undefined) {
    try {
      const { fen } = new GameTree(damier, { fen: payload }).root;
      const comment = withMarks('', splitMarks(params.get('marks') ?? '').filter(isMark));
      return { game: { fen, ...(comment && { comment }) }, place: [], side };
    } catch (error) {
      throw new LinkError('bad-fen', error);
    }
  }
  const reply = damier.call({ op: 'pdn.read', text: await unpack(packed), maxGames: 1 });
  const game = reply.ok ? reply.games.at(0) : undefined;
  const { limits } = unwrap(damier.call({ op: 'info' }));
  if (game?.problems.some(({ code }) => code === 'too-long' || code === 'too-deep'))
    throw new LinkError('too-long', limits);
  if (!game || game.problems.some(isError)) throw new LinkError('damaged');
  // Damier's own links end with `side`. One written by hand need not, so it still opens.
  const placeLost = params.has('length') && !params.has('side');
  const place = readPlace(params.get('at') ?? '', limits.plies);
  return { game, place, side, ...(placeLost && { placeLost }) };
}
