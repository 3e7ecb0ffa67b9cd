// The link to a position or a game.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { PdnGame, Side, Variant } from '../../../wasm/types.js' */
import { unwrap } from '../../../wasm/error.js';
import { variantField } from '../../board/geometry.js';
import { isMark, splitMarks } from '../../board/marks.js';
import { withMarks } from '../../model/marks.js';
import { isError } from '../../model/pdn-problems.js';
import { readPlace, writePlace } from '../../model/place.js';
import { GameTree } from '../../model/tree.js';
import { compress, decompress, LinkError, readEnvelope, writeLink } from './envelope.js';

/** @typedef {{ game: Partial<PdnGame>, place: number[], side: Side, placeLost?: boolean }} Shared */

/** @type {(fen: string, side: Side, marks?: readonly string[], variant?: Variant) => string} */
export const positionLink = (fen, side, marks = [], variant) =>
  // In an address a plus sign, as a Frisian king's count has, would be a space.
  writeLink('fen', fen.replaceAll('+', '_'), {
    variant,
    rest: `${marks.length > 0 ? `marks=${marks}&` : ''}side=${side}`,
  });

/** @type {(pdn: string, place: number[], side: Side, variant?: Variant) => Promise<string>} */
export const gameLink = async (pdn, place, side, variant) =>
  writeLink('game', await compress(pdn), { variant, rest: `at=${writePlace(place)}&side=${side}` });

/** Throws a LinkError that names what is wrong. @type {(damier: Damier, params: URLSearchParams) => Promise<Shared>} */
export async function readLink(damier, params) {
  const { kind, payload, variant } = readEnvelope('analysis', params);
  const side = params.get('side')?.startsWith('b') ? 'black' : 'white';
  if (kind === 'fen') {
    try {
      const { fen } = new GameTree(damier, { variant, fen: payload.replaceAll('_', '+') }).root;
      const comment = withMarks(
        '',
        splitMarks(params.get('marks') ?? '').filter((mark) => isMark(mark, variant)),
      );
      return {
        game: { ...variantField(variant), fen, ...(comment && { comment }) },
        place: [],
        side,
      };
    } catch (error) {
      throw new LinkError('bad-fen', Object.assign(Object(error), { variant }));
    }
  }
  const reply = damier.call({
    op: 'pdn.read',
    variant,
    text: await decompress(payload),
    maxGames: 1,
  });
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
