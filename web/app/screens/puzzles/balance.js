/** @import { Ply } from '../../../../wasm/ply.js' */
import { isKing, readArrangement, sideOf } from '../../../board/fen.js';
import { opposite } from '../../../board/geometry.js';

/**
 * What a solution costs the solver and what it brings, kings apart from men.
 * @param {Ply[]} line from the puzzle's position on
 */
export function balanceOf(line) {
  const lost = { white: { men: 0, kings: 0 }, black: { men: 0, kings: 0 } };
  for (const { parent, move } of line) {
    if (!parent || !move) continue;
    const { pieces } = readArrangement(parent.fen, parent.variant);
    for (const piece of move.captures.flatMap((square) => pieces.get(square) ?? [])) {
      lost[sideOf(piece)][isKing(piece) ? 'kings' : 'men']++;
    }
  }
  const [{ turn: side }] = line;
  /** @param {Ply} ply */
  const kings = ({ fen, variant }) =>
    [...readArrangement(fen, variant).pieces.values()].filter(
      (one) => isKing(one) && sideOf(one) === side,
    );
  const crowned = kings(line[line.length - 1]).length > kings(line[0]).length;
  return { given: lost[side], taken: lost[opposite(side)], crowned };
}
