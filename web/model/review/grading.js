// How mistakes are graded: docs/coaching.md says the same in words.
/** @import { Ply } from '../../../wasm/ply.js' */
/** @import { Evaluation } from './evaluate.js' */
import { chancesOf, forWhite, movesToWin, PROVED } from '../score.js';
import { playOut } from './combination.js';

/** @typedef {'blunder' | 'mistake' | 'inaccuracy'} Grade */

/**
 * @typedef {object} Finding
 * @property {Ply} ply the move at fault
 * @property {Grade} grade
 * @property {number} fall in the player's chances
 * @property {'allowed' | 'missed' | 'position'} kind material given, material not taken, or neither
 * @property {'win' | 'draw'} [threw] what it is proved to have thrown away
 * @property {{ name: string, missed: boolean }} [shot] the named one that it missed, or else allowed
 * @property {ReturnType<typeof playOut>} better the line to play instead
 * @property {ReturnType<typeof playOut>} refutation the move played and the best answer to it
 */

/** The least fall in a player's chances for each grade, and its annotation. In draughts, `?!` would be praise. */
export const GRADES = {
  blunder: { fall: 0.5, nag: 4 },
  mistake: { fall: 0.3, nag: 2 },
  inaccuracy: { fall: 0.18, nag: 2 },
};

/** Two men thrown away are worth a mark even in a game already decided. */
const THROWN_AWAY = { score: 150, material: 2 };

/** Falls this close differ by no more than the engine's own wavering. */
const NEAR_TIE = 0.05;

/** @type {(ply: Ply, evaluations: Evaluation[]) => { chances: number, score: number }} */
function fallAt({ parent, move, index }, evaluations) {
  const pair = [evaluations[index - 1], evaluations[index]];
  if (!parent || !move || pair[0].nodes === 0) return { chances: 0, score: 0 };
  const [before, after] = pair.map(({ score }) => forWhite(score, parent));
  const decided = movesToWin(before) !== null || movesToWin(after) !== null;
  return { chances: chancesOf(before) - chancesOf(after), score: decided ? 0 : before - after };
}

/** @type {(ply: Ply, evaluations: Evaluation[]) => boolean} */
export function isSuspect(ply, evaluations) {
  const { chances, score } = fallAt(ply, evaluations);
  return chances >= GRADES.inaccuracy.fall || score >= THROWN_AWAY.score;
}

/** Whether a move would pass unmarked, by its score and the best move's. @type {(best: number, score: number) => boolean} */
export const isGoodEnough = (best, score) =>
  chancesOf(best) - chancesOf(score) < GRADES.inaccuracy.fall &&
  (best > PROVED || best - score < THROWN_AWAY.score);

/** @type {(ply: Ply, evaluations: Evaluation[]) => Finding | undefined} */
function judge(ply, evaluations) {
  const { parent, move, index } = ply;
  if (!parent || !move || !isSuspect(ply, evaluations)) return undefined;
  const { pv, exact, score, shot } = evaluations[index - 1];
  if (pv[0] === move.text) return undefined;
  const better = playOut(parent, pv);
  const refutation = playOut(parent, [move.text, ...evaluations[index].pv]);
  const cost = better.material - refutation.material;
  const { chances } = fallAt(ply, evaluations);
  const grades = /** @type {Grade[]} */ (Object.keys(GRADES));
  const grade =
    grades.find((name) => chances >= GRADES[name].fall) ??
    (cost >= THROWN_AWAY.material ? 'mistake' : undefined);
  if (!grade) return undefined;
  const threw = exact && evaluations[index].exact ? (score ? 'win' : 'draw') : undefined;
  const material = refutation.material < 0 ? 'allowed' : 'missed';
  const missed = better.material > 0 && shot;
  const name = cost > 0 && (missed || (material === 'allowed' && evaluations[index].shot));
  const named = name && { shot: { name, missed: Boolean(missed) } };
  const kind = cost > 0 ? material : 'position';
  return { ply, grade, fall: chances, threw, kind, ...named, better, refutation };
}

/**
 * A blunder and the miss that lets it off cost about the same, and the story starts at the first.
 * @template {Finding} T
 * @param {T[]} findings in the game's order
 */
export function worstOf(findings) {
  const most = Math.max(...findings.map(({ fall }) => fall));
  return findings.find(({ fall }) => most - fall < NEAR_TIE);
}

/** @type {(line: Ply[], evaluations: Evaluation[]) => Finding[]} */
export const findMistakes = (line, evaluations) =>
  line.flatMap((ply) => judge(ply, evaluations) ?? []);
