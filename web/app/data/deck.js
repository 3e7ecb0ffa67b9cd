// What a player has got wrong, and must see again: puzzles, and moves of their own games.
/** @import { Variant } from '../../../wasm/types.js' */
/** @import { Slip } from '../../model/review/slips.js' */
import { dayOf } from '../../model/days.js';
import { answered, isDue, isKnown } from './schedule.js';
import { variantEntry } from './store.js';

/** Beyond these the known ones are forgotten, and then the oldest. */
const MOST_MISTAKES = 120;

/** @param {Variant} [variant] */
export const deckOf = (variant) => variantEntry('revision', variant);

/** @param {Variant} [variant] */
export const readDeck = (variant) => deckOf(variant).read() ?? { puzzles: {}, mistakes: {} };

/** A puzzle that is solved at once never joins the deck. @type {(fen: string, right: boolean, variant?: Variant) => void} */
export function notePuzzle(fen, right, variant) {
  const { puzzles, ...rest } = readDeck(variant);
  if (right && !puzzles[fen]) return;
  deckOf(variant).write({
    ...rest,
    puzzles: { ...puzzles, [fen]: answered(puzzles[fen], right, dayOf()) },
  });
}

/** As `notePuzzle`, for a try at a better move. @type {(slip: Slip, right: boolean) => void} */
export function noteRetry(slip, right) {
  const { mistakes, ...rest } = readDeck(slip.variant);
  const card = mistakes[slip.fen];
  if (right && !card) return;
  const { last, due, stability, difficulty } = answered(card, right, dayOf());
  const all = Object.values({
    ...mistakes,
    [slip.fen]: { ...slip, last, due, stability, difficulty },
  });
  const spared = [...all.filter(isKnown), ...all.filter((one) => !isKnown(one))];
  const dropped = spared.slice(0, -MOST_MISTAKES);
  const kept = all.filter((one) => !dropped.includes(one));
  deckOf(slip.variant).write({
    ...rest,
    mistakes: Object.fromEntries(kept.map((one) => [one.fen, one])),
  });
}

/** A game's mistake joins the deck once, however often the game is reviewed. @param {Slip} slip */
export function noteMistake(slip) {
  if (!readDeck(slip.variant).mistakes[slip.fen]) noteRetry(slip, false);
}

/** The positions that are due today, those that have waited longest first. @param {Variant} [variant] */
export function dueToday(variant) {
  const [saved, today] = [readDeck(variant), dayOf()];
  return /** @type {const} */ (['mistakes', 'puzzles'])
    .flatMap((kind) => Object.entries(saved[kind]).map(([fen, card]) => ({ kind, fen, card })))
    .filter(({ card }) => isDue(card, today))
    .sort((a, b) => a.card.due - b.card.due);
}
