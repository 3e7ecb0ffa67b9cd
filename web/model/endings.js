// Exact endings, as the page's scores.
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { SolveReply } from '../../wasm/types.js' */
import { reachOf } from '../../wasm/solve.js';
import { readArrangement } from '../board/fen.js';
import { USUAL } from '../board/geometry.js';
import { WON } from './score.js';

/** Whether a position is solved unasked, on request, or never. @param {Ply} ply */
export const reachAt = ({ variant, fen }) =>
  variant === USUAL ? reachOf(readArrangement(fen).pieces.size) : 'too-large';

/** As a search would score it, for the side to move. @param {Pick<SolveReply, 'value' | 'plies'>} verdict */
export const scoreOf = ({ value, plies }) =>
  ({ win: 1, draw: 0, loss: -1 })[value] * (WON - (plies ?? 0));

/** The game since it became an ending, which is all that its draw counts need. @param {Ply} ply */
export function endingUpTo(ply) {
  const path = ply.path(ply.recent.moves.length);
  const [first, ...played] = path.slice(path.map(reachAt).lastIndexOf('too-large') + 1);
  return { fen: first.fen, moves: played.map(({ input }) => input) };
}

/** Best play by both sides, for at most so many plies. @type {(ply: Ply, most: number, mind: import('./thinker.js').Mind) => Promise<string[]>} */
export async function perfectLine({ recent }, most, { solve }) {
  const line = [];
  while (line.length < most) {
    const { moves } = await solve({ ...recent, moves: [...recent.moves, ...line] });
    if (moves.length === 0) break;
    line.push(moves[0].move.text);
  }
  return line;
}
