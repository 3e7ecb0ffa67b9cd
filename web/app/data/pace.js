// How hard the next puzzle should be. Skill and difficulty share one scale: grade 2 runs from 2 to 3.

/** @typedef {{ grade: number, number: number }} Graded a puzzle, by its number within its grade */
/** @typedef {{ skill: number, answers: number }} Pace */

/** @type {Pace} */
export const FIRST_PACE = { skill: 1, answers: 0 };
const HIGHEST_SKILL = 6;

/** How often a player solves, at the first try, a puzzle that matches their skill. */
const SUCCESS = 0.7;
/** How fast the odds of that fall with each grade. */
const STEEPNESS = 1.5;
/** The first answers count for more, so that a club player soon leaves the easy puzzles. */
const STEP = { first: 2, least: 0.4, fading: 0.9 };

/** A grade lists its puzzles roughly easiest first. @type {(grades: Graded[][], puzzle: Graded) => number} */
export const difficultyOf = (grades, { grade, number }) =>
  grade + (number - 1) / grades[grade - 1].length;

/** After a first try, as a rating moves after a game. @type {(pace: Pace, difficulty: number, right: boolean) => Pace} */
export function paceAfter({ skill, answers }, difficulty, right) {
  const odds = (SUCCESS / (1 - SUCCESS)) * Math.exp(STEEPNESS * (skill - difficulty));
  const step = Math.max(STEP.least, STEP.first * STEP.fading ** answers);
  const moved = skill + step * (Number(right) - odds / (1 + odds));
  return {
    skill: Math.min(HIGHEST_SKILL, Math.max(FIRST_PACE.skill, moved)),
    answers: answers + 1,
  };
}

/** @type {<Puzzle extends Graded>(grades: Puzzle[][], candidates: Puzzle[], pace: Pace) => Puzzle | undefined} */
export function nearestTo(grades, candidates, { skill }) {
  const gaps = candidates.map((puzzle) => Math.abs(difficultyOf(grades, puzzle) - skill));
  return candidates[gaps.indexOf(Math.min(...gaps))];
}
