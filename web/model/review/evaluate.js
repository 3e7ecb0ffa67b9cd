/** @import { Ply } from '../../../wasm/ply.js' */
import { perfectLine, reachAt, scoreOf } from '../endings.js';
import { forWhite } from '../score.js';
import { SHOTS } from '../themes.js';
import { isSuspect } from './grading.js';

/**
 * What the engine makes of a position.
 * @typedef {object} Evaluation
 * @property {number} score for White
 * @property {string[]} pv
 * @property {number} nodes the effort asked for; 0 where the move is forced
 * @property {string} [shot] the named shot that `pv` plays
 * @property {boolean} [exact] it comes from the tables of the ending
 */

// Effort is in nodes, so that a game gets the same review on every device.
const FIRST_LOOK_NODES = 100_000;
/** Each is shared between the positions round the moves that still look like mistakes. */
const CLOSER_LOOKS = [4_000_000, 8_000_000];
const DEEPEST_NODES = 800_000;
const FIRST_LOOK_SHARE = 0.5;

const SOLVED_PLIES = 6;

/** The exact score with the best move, or if it is to be shown a few moves more. @type {(ply: Ply, mind: import('../thinker.js').Mind, shown: boolean) => Promise<{ score: number, pv: string[] }>} */
const solveLine = async (ply, mind, shown) => ({
  score: scoreOf(await mind.solve(ply.recent)),
  pv: await perfectLine(ply, shown ? SOLVED_PLIES : 1, mind),
});

/**
 * Evaluates every position of a line, then looks deeper wherever the score falls.
 * @param {Ply[]} line from the root
 * @param {Evaluation[]} evaluations by ply; filled in as it goes, so that a stopped review resumes
 * @param {import('../thinker.js').Mind} mind
 * @param {(share: number) => void} onProgress
 */
export async function evaluate(line, evaluations, mind, onProgress) {
  /** @type {(ply: Ply, nodes: number) => Promise<void>} */
  async function look(ply, nodes) {
    const exact = reachAt(ply) === 'unasked';
    // The search plays on past a draw, as records do; the game's own end stands.
    const drawn = ply === line.at(-1) && ply.state.outcome?.winner === null;
    /** @type {{ score: number, pv: string[], themes?: string[] }} */
    const { score, pv, themes } = drawn
      ? { score: 0, pv: [] }
      : await (exact
          ? solveLine(ply, mind, nodes > FIRST_LOOK_NODES)
          : mind.search({ ...ply.recent, nodes, themes: true }));
    const shot = themes?.find((theme) => SHOTS.includes(theme));
    const found = { ...(exact && { exact }), ...(shot && { shot }) };
    evaluations[ply.index] = { score: forWhite(score, ply), pv, nodes, ...found };
    // A position with one move is worth what follows it.
    for (let at = ply.index - 1; evaluations[at]?.nodes === 0; at--) {
      const next = evaluations[at + 1];
      const forced = line[at + 1].move?.text ?? '';
      evaluations[at] = { ...next, pv: [forced, ...next.pv], nodes: 0, shot: undefined };
    }
  }

  for (const ply of line.slice(evaluations.length)) {
    if (ply.state.legal.length === 1 && line.at(ply.index + 1)?.move) {
      evaluations.push({ score: evaluations.at(-1)?.score ?? 0, pv: [], nodes: 0 });
      continue;
    }
    await look(ply, FIRST_LOOK_NODES);
    onProgress((FIRST_LOOK_SHARE * evaluations.length) / line.length);
  }

  /** @param {number} at */
  const searchedFrom = (at) => {
    while (evaluations[at].nodes === 0) at++;
    return at;
  };
  for (const [round, budget] of CLOSER_LOOKS.entries()) {
    const suspects = line.filter((ply) => isSuspect(ply, evaluations));
    const plies = [...new Set(suspects.flatMap(({ index }) => [index - 1, searchedFrom(index)]))];
    const nodes = Math.min(DEEPEST_NODES, Math.floor(budget / plies.length));
    for (const [done, at] of plies.entries()) {
      if (evaluations[at].nodes < nodes) await look(line[at], nodes);
      const share = (round + (done + 1) / plies.length) / CLOSER_LOOKS.length;
      onProgress(FIRST_LOOK_SHARE + (1 - FIRST_LOOK_SHARE) * share);
    }
  }
}
