// A mistake as an exercise: the position before it, and the moves that would have done.
/** @import { Ply } from '../../../wasm/ply.js' */
/** @import { Evaluation } from './evaluate.js' */
/** @import { Finding } from './grading.js' */
import { worthOf } from '../judges.js';
import { forWhite } from '../score.js';
import { isGoodEnough } from './grading.js';

/**
 * @typedef {object} Slip
 * @property {import('../../../wasm/types.js').Variant} [variant] unless it is international
 * @property {string} fen
 * @property {string} played
 * @property {string[]} line the best move, and the rest of its line if that wins something
 * @property {number} score what that is worth to the side to move
 * @property {Finding['kind']} kind
 */

/** @type {(finding: Finding, evaluations: Evaluation[]) => Slip} */
export function slipOf({ ply, better, kind }, evaluations) {
  const before = /** @type {Ply} */ (ply.parent);
  return {
    fen: before.fen,
    played: String(ply.input),
    line: better.material > 0 ? better.moves : better.moves.slice(0, 1),
    score: forWhite(evaluations[before.index].score, before),
    kind,
  };
}

/** Any move that a review would let pass is right. @type {(slip: Slip) => import('../judges.js').Judge} */
export const anyGoodMove = ({ played, line: [best], score }) => ({
  next: async ({ parent }) => (parent ? undefined : best),
  async weigh(ply, mind) {
    if (ply.input === best) return 'right';
    const good = ply.input !== played && isGoodEnough(score, (await worthOf(ply, mind)).score);
    return good ? 'right' : 'wrong';
  },
});
