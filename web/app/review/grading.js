// How mistakes are graded: docs/studying.md says the same in words.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { RecordNode } from '../../game/record.js' */
/** @import { Evaluation } from './evaluate.js' */
import { chancesOf, forWhite, movesToWin } from '../analysis/score.js';
import { playOut } from './combination.js';

/** @typedef {'blunder' | 'mistake' | 'inaccuracy'} Grade */

/**
 * @typedef {object} Finding
 * @property {RecordNode} node the move at fault
 * @property {Grade} grade
 * @property {'allowed' | 'missed' | 'position'} kind material given, material not taken, or neither
 * @property {ReturnType<typeof playOut>} better the line to play instead
 * @property {ReturnType<typeof playOut>} refutation the move played and the best answer to it
 */

/** The least fall in a player's chances for each grade, and its annotation. */
export const GRADES = {
  blunder: { fall: 0.5, nag: 4 },
  mistake: { fall: 0.3, nag: 2 },
  inaccuracy: { fall: 0.18, nag: 6 },
};

/** Two men thrown away are worth a mark even in a game already decided. */
const THROWN_AWAY = { score: 150, material: 2 };

/** @type {(node: RecordNode, evaluations: Evaluation[]) => { chances: number, score: number }} */
function fallAt({ parent, move, ply }, evaluations) {
  const pair = [evaluations[ply - 1], evaluations[ply]];
  if (!parent || !move || pair[0].nodes === 0) return { chances: 0, score: 0 };
  const [before, after] = pair.map(({ score }) => forWhite(score, parent));
  const decided = movesToWin(before) !== null || movesToWin(after) !== null;
  return { chances: chancesOf(before) - chancesOf(after), score: decided ? 0 : before - after };
}

/** @type {(node: RecordNode, evaluations: Evaluation[]) => boolean} */
export function isSuspect(node, evaluations) {
  const { chances, score } = fallAt(node, evaluations);
  return chances >= GRADES.inaccuracy.fall || score >= THROWN_AWAY.score;
}

/** @type {(damier: Damier, node: RecordNode, evaluations: Evaluation[]) => Finding | undefined} */
function judge(damier, node, evaluations) {
  const { parent, move, ply } = node;
  if (!parent || !move || !isSuspect(node, evaluations)) return undefined;
  const { pv } = evaluations[ply - 1];
  if (pv[0] === move.text) return undefined;
  const better = playOut(damier, parent.fen, pv);
  const refutation = playOut(damier, parent.fen, [move.text, ...evaluations[ply].pv]);
  const cost = better.material - refutation.material;
  const { chances } = fallAt(node, evaluations);
  const grades = /** @type {Grade[]} */ (Object.keys(GRADES));
  const grade =
    grades.find((name) => chances >= GRADES[name].fall) ??
    (cost >= THROWN_AWAY.material ? 'mistake' : undefined);
  const material = refutation.material < 0 ? 'allowed' : 'missed';
  return grade && { node, grade, kind: cost > 0 ? material : 'position', better, refutation };
}

/** @type {(damier: Damier, line: RecordNode[], evaluations: Evaluation[]) => Finding[]} */
export const findMistakes = (damier, line, evaluations) =>
  line.flatMap((node) => judge(damier, node, evaluations) ?? []);
