// Which puzzle comes after which. An address names its series, so that a reload goes on with it.
/** @import { Collection, Puzzle } from './collection.js' */
import { variantField } from '../../../board/geometry.js';
import { dayOf } from '../../../model/days.js';
import { THEMES } from '../../../model/themes.js';
import { dueToday } from '../../data/deck.js';
import { puzzleOfDay } from './daily.js';
import { firstOpen, nextAtPace } from './progress.js';
import { withTheme } from './themes.js';

/** @typedef {{ variant?: string, fen?: string, mistake?: string, series?: string }} Stop the parameters of an address */
/** @typedef {(collection: Collection, from?: string) => Stop | undefined} Series `from`: the position that is left */

/** @type {(puzzle: Puzzle | undefined, series?: string) => Stop | undefined} */
const stopAt = (puzzle, series) =>
  puzzle && { ...variantField(puzzle.variant), fen: puzzle.fen, ...(series && { series }) };

/** What is due today, less any puzzle that has left the collection. @param {Collection} collection */
export function dueStops({ variant, grades }) {
  const known = new Set(grades.flat().map(({ fen }) => fen));
  return dueToday(variant).flatMap(({ kind, fen }) => {
    /** @type {Stop} */
    const stop = {
      ...variantField(variant),
      ...(kind === 'mistakes' ? { mistake: fen } : { fen }),
      series: 'due',
    };
    return kind === 'mistakes' || known.has(fen) ? [stop] : [];
  });
}

/** The rest of a grade, then what was skipped in it, then the harder grades. @type {Series} */
function byGrade({ grades }, from) {
  const { grade = 1, number = 1 } = grades.flat().find(({ fen }) => fen === from) ?? {};
  const same = grades[grade - 1];
  return stopAt(
    firstOpen([...same.slice(number), ...same.slice(0, number - 1)]) ??
      firstOpen(grades.slice(grade).flat()),
  );
}

/** @type {Series} */
const paced = (collection, from) => stopAt(nextAtPace(collection, from), 'paced');

/** One that is answered leaves the list, and one that is skipped stays in it. @type {Series} */
function due(collection, from) {
  const stops = dueStops(collection);
  return stops[stops.findIndex(({ fen, mistake }) => (fen ?? mistake) === from) + 1];
}

/** @type {Series} */
const daily = (collection, from) =>
  from ? paced(collection, from) : stopAt(puzzleOfDay(collection.grades, dayOf()), 'daily');

/** The rest of a theme, then what is still open before it. @type {(theme: string) => Series} */
const byTheme =
  (theme) =>
  ({ grades }, from) => {
    const puzzles = withTheme(grades, theme);
    const at = puzzles.findIndex(({ fen }) => fen === from);
    return stopAt(
      firstOpen([...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))]),
      theme,
    );
  };

/** @type {Record<string, Series>} */
const SERIES = {
  paced,
  due,
  daily,
  ...Object.fromEntries(THEMES.map((theme) => [theme, byTheme(theme)])),
};

/** By grade, unless another is named. @type {(name: string | null) => Series} */
export const seriesOf = (name) => (name && Object.hasOwn(SERIES, name) ? SERIES[name] : byGrade);

/** @param {Stop} stop */
export const addressOfStop = (stop) => `#puzzles?${new URLSearchParams(stop)}`;
