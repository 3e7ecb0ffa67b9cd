// Takes the looks that the core's review asks for, on all the device's cores.
/** @import { Ply } from '../../../wasm/ply.js' */
/** @import { Evaluation, Judgement, Look, Round } from '../../../wasm/types.js' */
/** @import { Mind } from '../thinker.js' */
import { countLanes } from '../../../wasm/lanes.js';
import { perfectLine, scoreOf } from '../endings.js';
import { forWhite } from '../score.js';

/** What the core wants looked at next, or else what it finds. @type {(line: Ply[], evaluations: (Evaluation | null)[], final?: boolean) => Round | Judgement} */
export function stepOf(line, evaluations, final) {
  const last = line[line.length - 1];
  return last.askInner('_reviewStep', { ...last.game, evaluations, final });
}

/** @type {(ply: Ply, look: Look, mind: Mind, lane: number) => Promise<Evaluation>} */
async function take(ply, { nodes, solved }, mind, lane) {
  if (solved) {
    const score = forWhite(scoreOf(await mind.solve(ply.recent)), ply);
    return { score, pv: await perfectLine(ply, solved, mind), nodes, exact: true };
  }
  const { score, pv } = await mind.search({ ...ply.recent, nodes }, undefined, lane);
  return { score: forWhite(score, ply), pv, nodes };
}

/**
 * @param {Ply[]} line from the root
 * @param {(Evaluation | null)[]} evaluations by ply; filled in as it goes, so that a stopped review resumes
 * @param {Mind} mind
 * @param {(share: number) => void} onProgress
 */
export async function evaluate(line, evaluations, mind, onProgress) {
  const lanes = await countLanes();
  // Nobody knows how many rounds there will be, so each takes half of what is left of the bar.
  for (let left = 1; ; left /= 2) {
    mind.signal.throwIfAborted();
    const step = stepOf(line, evaluations);
    if (!('looks' in step)) return step;
    // A closer round counts only as a whole, or the next would depend on where it was stopped.
    const found = step.first ? evaluations : [...evaluations];
    const total = step.first ? line.length : step.looks.length;
    const waiting = step.looks;
    let done = total - waiting.length;
    /** @param {number} lane */
    async function work(lane) {
      for (let look; (look = waiting.shift());) {
        found[look.index] = await take(line[look.index], look, mind, lane);
        mind.signal.throwIfAborted();
        onProgress(1 - left + (left / 2) * (++done / total));
      }
    }
    const working = Array.from({ length: lanes }, (_, lane) => work(lane));
    await Promise.all(working).finally(() => waiting.splice(0));
    Object.assign(evaluations, found);
  }
}
