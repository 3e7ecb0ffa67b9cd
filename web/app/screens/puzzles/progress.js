/** @import { Variant } from '../../../../wasm/types.js' */
/** @import { Collection, Puzzle } from './collection.js' */
import { notePuzzle } from '../../data/deck.js';
import { difficultyOf, FIRST_PACE, nearestTo, paceAfter } from '../../data/pace.js';
import { variantEntry } from '../../data/store.js';

/** @typedef {import('../../data/kinds/progress.js').PuzzleResult} Result */
/** @typedef {Record<string, Result | undefined>} Results by position */

/** @param {Variant} variant */
export const progressIn = (variant) => variantEntry('puzzles', variant);

/** @type {(variant: Variant) => Results} */
export const readResults = (variant) => progressIn(variant).read()?.results ?? {};

/** @type {(results: Results, puzzle: Puzzle) => boolean} */
export const isSolved = (results, { fen }) =>
  results[fen] === 'solved' || results[fen] === 'helped';

/** Keeps the best result of a puzzle. @type {(puzzle: Puzzle, result: Result) => void} */
export const noteResult = ({ variant, fen }, result) =>
  void progressIn(variant).add({ results: { [fen]: result } });

/** Only a puzzle without a past is solved at the first try. @param {Puzzle} puzzle */
export const noteSolved = (puzzle) =>
  noteResult(puzzle, readResults(puzzle.variant)[puzzle.fen] ? 'helped' : 'solved');

/** @param {Puzzle} puzzle */
export function noteSkipped({ variant, fen }) {
  progressIn(variant).update((saved) => {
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
  if (puzzles.length === 0) return undefined;
  const { results = {}, skipped = [] } = progressIn(puzzles[0].variant).read() ?? {};
  /** @param {Puzzle} puzzle */
  const rank = ({ fen }) =>
    skipped.includes(fen) ? 2 + skipped.indexOf(fen) : Number(results[fen] === 'seen');
  return puzzles.filter((one) => !isSolved(results, one)).sort((a, b) => rank(a) - rank(b))[0];
}

/** @param {Variant} variant */
const readPace = (variant) => progressIn(variant).read()?.pace ?? FIRST_PACE;

/**
 * How a try began: solved, or else with a slip, a hint or a look. To be told before its result is.
 * @type {(collection: Collection, puzzle: Puzzle, right: boolean) => void}
 */
export function noteAnswer({ variant, grades }, puzzle, right) {
  notePuzzle(puzzle.fen, right, variant);
  if (readResults(variant)[puzzle.fen]) return;
  const pace = paceAfter(readPace(variant), difficultyOf(grades, puzzle), right);
  progressIn(variant).add({ results: {}, pace });
}

/** The new puzzle that best fits the player; failing that, any that is open. @type {(collection: Collection, not?: string) => Puzzle | undefined} */
export function nextAtPace({ variant, grades }, not) {
  const results = readResults(variant);
  const skipped = new Set(progressIn(variant).read()?.skipped);
  const others = grades.flat().filter(({ fen }) => fen !== not);
  const fresh = others.filter(({ fen }) => !results[fen] && !skipped.has(fen));
  return nearestTo(grades, fresh, readPace(variant)) ?? firstOpen(others);
}
