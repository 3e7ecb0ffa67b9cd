// When something that was failed comes back. Everything is in the whole days of model/days.js.
/** @import { Card } from './kinds/progress.js' */
import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import { dateOfDay } from '../../model/days.js';

/** What could wait so long is known, and does not come back: three right answers after a slip. */
const KNOWN_DAYS = 21;

const scheduler = fsrs({ enable_short_term: false });

/** @param {Card} card */
export const isKnown = ({ last, due }) => due - last >= KNOWN_DAYS;

/**
 * A date may step back a day on a journey west. Any further, and a wrong clock has been put right.
 * @type {(card: Card, today: number) => boolean}
 */
const isFromFuture = ({ last }, today) => last > today + 1;

/** @type {(card: Card, today: number) => boolean} */
export const isDue = (card, today) =>
  !isKnown(card) && (card.due <= today || isFromFuture(card, today));

/**
 * A card after an answer. Only a day's first counts, since the solution is fresh in mind after it.
 * @type {(card: Card | undefined, right: boolean, today: number) => Card}
 */
export function answered(card, right, today) {
  if (card && today <= card.last && !isFromFuture(card, today)) return card;
  const now = dateOfDay(today);
  const past = card && {
    stability: card.stability,
    difficulty: card.difficulty,
    state: State.Review,
    last_review: dateOfDay(Math.min(card.last, today - 1)),
  };
  const rating = right ? Rating.Good : Rating.Again;
  const next = scheduler.next({ ...createEmptyCard(now), ...past }, now, rating).card;
  const { stability, difficulty, scheduled_days: wait } = next;
  return { last: today, due: today + wait, stability, difficulty };
}
