/** @import { Puzzle } from './collection.js' */
import { notePuzzle } from '../../data/deck.js';
import { storeEntry } from '../../data/store.js';
import { difficultyOf, FIRST_PACE, nearestTo, paceAfter } from './pace.js';

/** From worst to best: its solution was shown; solved after a slip or a hint; solved at once. */
const RESULTS = /** @type {const} */ (['seen', 'helped', 'solved']);

/** @typedef {(typeof RESULTS)[number]} Result */
/** @typedef {Record<string, Result | 'tried' | undefined>} Results by position */
/**
 * Version 1.0 takes any other result for damage but carries other fields along, hence the two lists.
 * @typedef {object} Progress
 * @property {Record<string, Result>} results
 * @property {string[]} [tried] those that have had a wrong move or a hint
 * @property {string[]} [skipped] those left unsolved, the latest last
 * @property {import('./pace.js').Pace} [pace]
 */

/** @type {ReturnType<typeof storeEntry<Progress>>} */
export const progress = storeEntry('puzzles', {
  valid: ({ results, tried = [], skipped = [], pace = FIRST_PACE }) =>
    [pace.skill, pace.answers].every(Number.isFinite) &&
    Object.values(results).every((result) => RESULTS.includes(result)) &&
    [tried, skipped].every(Array.isArray),
});

/** @returns {Results} */
export function readResults() {
  const { results, tried = [] } = progress.read() ?? {};
  return { ...Object.fromEntries(tried.map((fen) => [fen, 'tried'])), ...results };
}

/** @type {(results: Results, puzzle: Puzzle) => boolean} */
export const isSolved = (results, { fen }) =>
  results[fen] === 'solved' || results[fen] === 'helped';

/** Keeps the best result of a puzzle. @type {(puzzle: Puzzle, result: Result) => void} */
export function noteResult({ fen }, result) {
  progress.update((saved) => {
    const old = saved?.results[fen];
    const best = old && RESULTS.indexOf(old) > RESULTS.indexOf(result) ? old : result;
    return { ...saved, results: { ...saved?.results, [fen]: best } };
  });
}

/** Only a puzzle without a past is solved at the first try. @param {Puzzle} puzzle */
export const noteSolved = (puzzle) =>
  noteResult(puzzle, readResults()[puzzle.fen] ? 'helped' : 'solved');

/** Puts a puzzle at the end of a list. @type {(list: 'tried' | 'skipped', puzzle: Puzzle) => void} */
export function noteAs(list, { fen }) {
  progress.update((saved) => {
    const others = saved?.[list]?.filter((one) => one !== fen) ?? [];
    return { results: {}, ...saved, [list]: [...others, fen] };
  });
}

/**
 * The first that is not solved. Those whose solution was shown wait for the others, and those that
 * were skipped come last, in the order in which they were.
 * @param {Puzzle[]} puzzles
 * @returns {Puzzle | undefined}
 */
export function firstOpen(puzzles) {
  const results = readResults();
  const skipped = progress.read()?.skipped ?? [];
  /** @param {Puzzle} puzzle */
  const rank = ({ fen }) =>
    skipped.includes(fen) ? 2 + skipped.indexOf(fen) : Number(results[fen] === 'seen');
  return puzzles.filter((one) => !isSolved(results, one)).sort((a, b) => rank(a) - rank(b))[0];
}

/** Version 1.0 kept no pace, but its results tell one. @param {Puzzle[][]} grades */
function readPace(grades) {
  const { pace, results = {} } = progress.read() ?? {};
  if (pace) return pace;
  const puzzles = new Map(grades.flat().map((puzzle) => [puzzle.fen, puzzle]));
  return Object.entries(results).reduce((sofar, [fen, result]) => {
    const puzzle = puzzles.get(fen);
    return puzzle ? paceAfter(sofar, difficultyOf(grades, puzzle), result === 'solved') : sofar;
  }, FIRST_PACE);
}

/**
 * How a try began: solved, or else with a slip, a hint or a look. To be told before its result is.
 * @type {(grades: Puzzle[][], puzzle: Puzzle, right: boolean) => void}
 */
export function noteAnswer(grades, puzzle, right) {
  notePuzzle(puzzle.fen, right);
  if (readResults()[puzzle.fen]) return;
  const pace = paceAfter(readPace(grades), difficultyOf(grades, puzzle), right);
  progress.update((saved) => ({ results: {}, ...saved, pace }));
}

/** The new puzzle that best fits the player; failing that, any that is open. @type {(grades: Puzzle[][], not?: string) => Puzzle | undefined} */
export function nextAtPace(grades, not) {
  const results = readResults();
  const skipped = new Set(progress.read()?.skipped);
  const others = grades.flat().filter(({ fen }) => fen !== not);
  const fresh = others.filter(({ fen }) => !results[fen] && !skipped.has(fen));
  return nearestTo(grades, fresh, readPace(grades)) ?? firstOpen(others);
}
