// What the engine has to say of an exercise: docs/coaching.md says the same in words.
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Mind } from './thinker.js' */
import { reachAt, scoreOf } from './endings.js';
import { worthOf } from './judges.js';
import { chancesOf } from './score.js';
import { SOLUTION_NODES, solutionIn } from './solution.js';

/**
 * @typedef {object} Warning
 * @property {'second' | 'flaw' | 'defence'} kind another move does as well, or better; or the opponent has better
 * @property {number} ply which move of the solution it is about
 * @property {string[]} line the other way, from the start
 * @typedef {{ proposal: string[], gains: boolean, warnings: Warning[] }} Opinion
 * @typedef {{ pv: string[], chances: number }} Choice
 */

/** A move that falls less far behind the solution's is a solution too. */
const AS_GOOD = 0.12;
const CLEARLY_BETTER = 0.18;

/** The best few moves, or in a solved ending all, best first. @type {(ply: Ply, count: number, mind: Mind) => Promise<Choice[]>} */
async function choicesAt(ply, count, { search, solve }) {
  const { lines = [] } = await search({ ...ply.recent, nodes: SOLUTION_NODES, lines: count });
  if (reachAt(ply) !== 'unasked')
    return lines.map(({ pv, score }) => ({ pv, chances: chancesOf(score) }));
  return (await solve(ply.recent)).moves.map(({ move: { text }, ...verdict }) => ({
    pv: lines.find(({ pv }) => pv[0] === text)?.pv ?? [text],
    chances: Math.sign(scoreOf(verdict)),
  }));
}

/** @type {(step: Ply, isSolvers: boolean, accepted: string[], mind: Mind) => Promise<{ kind: Warning['kind'], pv: string[] } | undefined>} */
async function doubtOf(step, isSolvers, accepted, mind) {
  const { parent, input } = step;
  if (!parent || parent.state.legal.length < 2) return undefined;
  const choices = await choicesAt(parent, accepted.length + 2, mind);
  const rival = choices.find(({ pv }) => pv[0] !== input && !accepted.includes(pv[0]));
  if (!rival) return undefined;
  const own = choices.find(({ pv }) => pv[0] === input)?.chances;
  const lead =
    rival.chances - (own ?? chancesOf((await worthOf(step, mind, SOLUTION_NODES)).score));
  if (lead >= CLEARLY_BETTER) return { kind: isSolvers ? 'flaw' : 'defence', pv: rival.pv };
  return isSolvers && lead > -AS_GOOD ? { kind: 'second', pv: rival.pv } : undefined;
}

/**
 * Proposes a solution, and checks each move of the author's, or else of that one.
 * @param {Ply} start with a move to play
 * @param {string[][]} lines the author's solution, then the others that they accept
 * @param {Mind} mind
 * @returns {Promise<Opinion>}
 */
export async function examine(start, lines, mind) {
  const [best] = await choicesAt(start, 1, mind);
  const { moves: proposal, gains } = solutionIn(start, best.pv);
  const [line = proposal, ...others] = lines;
  /** @type {Warning[]} */
  const warnings = [];
  for (const [ply, step] of start.follow(line).entries()) {
    const before = line.slice(0, ply);
    const alike = others.filter((other) => String(other.slice(0, ply)) === String(before));
    const accepted = alike.map((other) => other[ply]);
    const doubt = await doubtOf(step, ply % 2 === 0, accepted, mind);
    if (!doubt || !step.parent) continue;
    const { moves } = solutionIn(step.parent, doubt.pv);
    warnings.push({ kind: doubt.kind, ply, line: [...before, ...moves] });
    // What follows a wrong move is beside the point.
    if (doubt.kind !== 'second') break;
  }
  return { proposal, gains, warnings };
}
