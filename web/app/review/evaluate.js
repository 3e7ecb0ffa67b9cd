/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { RecordNode } from '../../game/record.js' */
import { unwrap } from '../../../wasm/error.js';
import { gameUpTo } from '../../game/record.js';
import { forWhite } from '../analysis/score.js';
import { isSuspect } from './grading.js';

/**
 * What the engine makes of a position.
 * @typedef {object} Evaluation
 * @property {number} score for White
 * @property {string[]} pv
 * @property {number} nodes the effort asked for; 0 where the move is forced
 */

// Effort is in nodes, so that a game gets the same review on every device.
const FIRST_LOOK_NODES = 100_000;
/** Each is shared between the positions round the moves that still look like mistakes. */
const CLOSER_LOOKS = [4_000_000, 8_000_000];
const DEEPEST_NODES = 800_000;
const FIRST_LOOK_SHARE = 0.5;

/**
 * Evaluates every position of a line, then looks deeper wherever the score falls.
 * @param {Damier} damier
 * @param {RecordNode[]} line from the root
 * @param {Evaluation[]} evaluations by ply; filled in as it goes, so that a stopped review resumes
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [options]
 */
export async function evaluate(damier, line, evaluations, { signal, onProgress } = {}) {
  /** @type {(node: RecordNode, nodes: number) => Promise<void>} */
  async function look(node, nodes) {
    const game = gameUpTo(node);
    // The search plays on past a draw, as records do; the game's own end stands.
    const drawn =
      node === line.at(-1) &&
      unwrap(damier.call({ op: 'state', ...game })).outcome?.winner === null;
    const { score, pv } = drawn
      ? { score: 0, pv: [] }
      : await damier.search({ ...game, nodes }, { signal });
    evaluations[node.ply] = { score: forWhite(score, node), pv, nodes };
    // A position with one move is worth what follows it.
    for (let ply = node.ply - 1; evaluations[ply]?.nodes === 0; ply--) {
      const next = evaluations[ply + 1];
      evaluations[ply] = {
        score: next.score,
        pv: [line[ply + 1].move?.text ?? '', ...next.pv],
        nodes: 0,
      };
    }
  }

  for (const node of line.slice(evaluations.length)) {
    const { legal } = unwrap(damier.call({ op: 'state', fen: node.fen }));
    if (legal.length === 1 && line.at(node.ply + 1)?.move) {
      evaluations.push({ score: evaluations.at(-1)?.score ?? 0, pv: [], nodes: 0 });
      continue;
    }
    await look(node, FIRST_LOOK_NODES);
    onProgress?.((FIRST_LOOK_SHARE * evaluations.length) / line.length);
  }

  /** @param {number} ply */
  const searchedFrom = (ply) => {
    while (evaluations[ply].nodes === 0) ply++;
    return ply;
  };
  for (const [round, budget] of CLOSER_LOOKS.entries()) {
    const suspects = line.filter((node) => isSuspect(node, evaluations));
    const plies = [...new Set(suspects.flatMap(({ ply }) => [ply - 1, searchedFrom(ply)]))];
    const nodes = Math.min(DEEPEST_NODES, Math.floor(budget / plies.length));
    for (const [done, ply] of plies.entries()) {
      if (evaluations[ply].nodes < nodes) await look(line[ply], nodes);
      const share = (round + (done + 1) / plies.length) / CLOSER_LOOKS.length;
      onProgress?.(FIRST_LOOK_SHARE + (1 - FIRST_LOOK_SHARE) * share);
    }
  }
}
