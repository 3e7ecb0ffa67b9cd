/** @import { Puzzle } from './collection.js' */
import { notePuzzle } from '../../data/deck.js';
import { difficultyOf, FIRST_PACE, nearestTo, paceAfter } from '../../data/pace.js';
import { storeEntry } from '../../data/store.js';

/** @typedef {import('../../data/kinds/progress.js').PuzzleResult} Result */
/** @typedef {Record<string, Result | undefined>} Results by position */

export const progress = storeEntry('puzzles');

/** @returns {Results} */
export const readResults = () => progress.read()?.results ?? {};

/** @type {(results: Results, puzzle: Puzzle) => boolean} */
export const isSolved = (results, { fen }) =>
  results[fen] === 'solved' || results[fen] === 'helped';

/** Keeps the best result of a puzzle. @type {(puzzle: Puzzle, result: Result) => void} */
export const noteResult = ({ fen }, result) => void progress.add({ results: { [fen]: result } });

/** Only a puzzle without a past is solved at the first try. @param {Puzzle} puzzle */
export const noteSolved = (puzzle) =>
  noteResult(puzzle, readResults()[puzzle.fen] ? 'helped' : 'solved');

/** @param {Puzzle} puzzle */
export function noteSkipped({ fen }) {
  progress.update((saved) => {
    const others = saved?.skipped?.filter((one) => one !== fen) ?? [];
    return { results: {}, ...saved, skipped: [...others, fen] };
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

const readPace = () => progress.read()?.pace ?? FIRST_PACE;

/**
 * How a try began: solved, or else with a slip, a hint or a look. To be told before its result is.
 * @type {(grades: Puzzle[][], puzzle: Puzzle, right: boolean) => void}
 */
export function noteAnswer(grades, puzzle, right) {
  notePuzzle(puzzle.fen, right);
  if (readResults()[puzzle.fen]) return;
  const pace = paceAfter(readPace(), difficultyOf(grades, puzzle), right);
  progress.add({ results: {}, pace });
}

/** The new puzzle that best fits the player; failing that, any that is open. @type {(grades: Puzzle[][], not?: string) => Puzzle | undefined} */
export function nextAtPace(grades, not) {
  const results = readResults();
  const skipped = new Set(progress.read()?.skipped);
  const others = grades.flat().filter(({ fen }) => fen !== not);
  const fresh = others.filter(({ fen }) => !results[fen] && !skipped.has(fen));
  return nearestTo(grades, fresh, readPace()) ?? firstOpen(others);
}
