// The puzzles by theme, and the themes at which a player is weakest.
/** @import { Puzzle } from './collection.js' */
/** @import { Results } from './progress.js' */
import { THEMES } from '../../../model/themes.js';
import { addressIn } from './collection.js';

/** Fewer tries say nothing of a player. */
const FEWEST_TRIES = 3;
/** A theme that goes better than this, at the first try, is no weakness. */
const GOOD_SHARE = 0.75;
const MOST_WEAKNESSES = 3;

/** Easiest first. @type {(grades: Puzzle[][], theme: string) => Puzzle[]} */
export const withTheme = (grades, theme) =>
  grades.flat().filter(({ themes }) => themes.includes(theme));

/** @type {(variant: Puzzle['variant'], theme: string) => string} */
export const themeAddressOf = (variant, theme) => addressIn(variant, `theme=${theme}`);

/** The weakest first, each with the puzzles `tried` and those solved `atOnce`. @type {(grades: Puzzle[][], results: Results) => { theme: string, tried: number, atOnce: number }[]} */
export function weakestThemes(grades, results) {
  const played = [grades.flat().filter(({ fen }) => results[fen])];
  // One success and one failure are added, so that a long record outweighs a short one.
  const hope = (/** @type {{ tried: number, atOnce: number }} */ one) =>
    (one.atOnce + 1) / (one.tried + 2);
  return THEMES.map((theme) => {
    const tries = withTheme(played, theme).map(({ fen }) => results[fen]);
    return { theme, tried: tries.length, atOnce: tries.filter((one) => one === 'solved').length };
  })
    .filter(({ tried, atOnce }) => tried >= FEWEST_TRIES && atOnce / tried < GOOD_SHARE)
    .sort((a, b) => hope(a) - hope(b))
    .slice(0, MOST_WEAKNESSES);
}
