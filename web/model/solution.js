/** @import { Ply } from '../../wasm/ply.js' */

export const SOLUTION_NODES = 400_000;

/**
 * An engine's line as far as its first gain, since many moves would do after that. If it gains
 * nothing, its first move alone.
 * @type {(from: Ply, pv: string[]) => { moves: string[], gains: boolean }}
 */
export function solutionIn(from, pv) {
  const { moves, material } = from.playOut(pv);
  const last = from.follow(moves).findIndex(({ state }, index) => {
    if (state.outcome) return state.outcome.winner === from.turn;
    const settled = !state.legal[0].captures.length;
    return settled && material > 0 && from.playOut(moves.slice(0, index + 1)).material > 0;
  });
  return { moves: moves.slice(0, Math.max(last, 0) + 1), gains: last >= 0 };
}

/** @type {(from: Ply, mind: import('./thinker.js').Mind) => Promise<ReturnType<typeof solutionIn>>} */
export async function seekSolution(from, { search }) {
  const { pv } = await search({ variant: from.variant, fen: from.fen, nodes: SOLUTION_NODES });
  return solutionIn(from, pv);
}
