// The link to a position or a game.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { PdnGame, Side } from '../../../wasm/types.js' */
import { unwrap } from '../../../wasm/error.js';
import { isMark, splitMarks } from '../../board/marks.js';
import { withMarks } from '../../model/marks.js';
import { isError } from '../../model/pdn-problems.js';
import { readPlace, writePlace } from '../../model/place.js';
import { GameTree } from '../../model/tree.js';
import {
  checkVariant,
  compress,
  decompress,
  LinkError,
  readEnvelope,
  writeLink,
} from './envelope.js';

/** @typedef {{ game: Partial<PdnGame>, place: number[], side: Side, placeLost?: boolean }} Shared */

/** @type {(fen: string, side: Side, marks?: readonly string[]) => string} */
export const positionLink = (fen, side, marks = []) =>
  writeLink('fen', fen, { rest: `${marks.length > 0 ? `marks=${marks}&` : ''}side=${side}` });

/** @type {(pdn: string, place: number[], side: Side) => Promise<string>} */
export const gameLink = async (pdn, place, side) =>
  writeLink('game', await compress(pdn), { rest: `at=${writePlace(place)}&side=${side}` });

/** Throws a LinkError that names what is wrong. @type {(damier: Damier, params: URLSearchParams) => Promise<Shared>} */
export async function readLink(damier, params) {
  const { kind, payload } = readEnvelope('analysis', params);
  const side = params.get('side')?.startsWith('b') ? 'black' : 'white';
  if (kind === 'fen') {
    try {
      const { fen } = new GameTree(damier, { fen: payload }).root;
      const comment = withMarks('', splitMarks(params.get('marks') ?? '').filter(isMark));
      return { game: { fen, ...(comment && { comment }) }, place: [], side };
    } catch (error) {
      throw new LinkError('bad-fen', error);
    }
  }
  const reply = damier.call({ op: 'pdn.read', text: await decompress(payload), maxGames: 1 });
  const game = reply.ok ? reply.games.at(0) : undefined;
  checkVariant(Object(game).variant);
  const { limits } = unwrap(damier.call({ op: 'info' }));
  if (game?.problems.some(({ code }) => code === 'too-long' || code === 'too-deep'))
    throw new LinkError('too-long', limits);
  if (!game || game.problems.some(isError)) throw new LinkError('damaged');
  // Damier's own links end with `side`. One written by hand need not, so it still opens.
  const placeLost = params.has('length') && !params.has('side');
  const place = readPlace(params.get('at') ?? '', limits.plies);
  return { game, place, side, ...(placeLost && { placeLost }) };
}
