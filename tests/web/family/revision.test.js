import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deckOf } from '../../../web/app/data/deck.js';
import { isCard } from '../../../web/app/data/kinds/progress.js';
import { answered, isDue, isKnown } from '../../../web/app/data/schedule.js';
import { puzzleOfDay } from '../../../web/app/screens/puzzles/daily.js';
import { difficultyOf, FIRST_PACE, nearestTo, paceAfter } from '../../../web/app/data/pace.js';
import { dayOf } from '../../../web/model/days.js';
import { Review } from '../../../web/model/review/review.js';
import { anyGoodMove, slipOf } from '../../../web/model/review/slips.js';
import { GameTree } from '../../../web/model/tree.js';
import { damier, grades } from '../learn/puzzles.js';

const DAY = 20_526;
const seeded = (state) => () => (state = (state * 48271) % 2147483647) / 2147483647;

test('a day turns at the local midnight, whatever the zone or the summer time', (t) => {
  const { TZ = 'UTC' } = process.env;
  t.after(() => (process.env.TZ = TZ));
  const dayIn = (zone, time) => {
    process.env.TZ = zone;
    return dayOf(Date.parse(time)) - DAY;
  };
  assert.equal(dayIn('Europe/Paris', '2026-03-14T22:59Z'), 0);
  assert.equal(dayIn('Europe/Paris', '2026-03-14T23:00Z'), 1);
  assert.equal(dayIn('America/Montreal', '2026-03-14T23:00Z'), 0);
  assert.equal(dayIn('Europe/Paris', '2026-03-29T21:59Z'), 15);
  assert.equal(dayIn('Europe/Paris', '2026-03-29T22:00Z'), 16);
});

test('a slip comes back the next day, then ever later, until it is known', () => {
  let card = answered(undefined, false, DAY);
  const waits = [];
  while (!isKnown(card)) {
    assert.deepEqual([isDue(card, card.due - 1), isDue(card, card.due)], [false, true]);
    waits.push(card.due - card.last);
    card = answered(card, true, card.due);
  }
  assert.deepEqual(waits, [1, 3, 8]);
  assert.equal(isDue(card, DAY + 1000), false);
  assert.equal(isKnown(answered(card, false, card.due)), false);
});

test('only a day’s first answer counts, and a wrong clock hides nothing for good', () => {
  const card = answered(undefined, false, DAY);
  assert.equal(answered(card, true, DAY), card);
  assert.equal(answered(card, true, DAY - 1), card);
  assert.equal(isDue(card, DAY - 1), false);
  assert.equal(isDue(card, DAY - 400), true);
  assert.equal(answered(card, true, DAY - 400).last, DAY - 400);
});

test('any run of answers, on any days, leaves a sound card', () => {
  const random = seeded(16);
  for (let [count, day, card] = [0, DAY]; count < 2000; count++) {
    day += Math.floor(random() * 60) - 20;
    card = answered(count % 40 ? card : undefined, random() < 0.6, day);
    assert.ok(isCard(card) && card.due > card.last, JSON.stringify(card));
  }
});

test('the deck of version 1 is read, and one with any field spoilt is not', () => {
  const text = readFileSync(new URL('revision-1.json', import.meta.url), 'utf8');
  assert.deepEqual(deckOf().parse(text).data, JSON.parse(text).data);
  const [[fen, mistake]] = Object.entries(JSON.parse(text).data.mistakes);
  for (const field of Object.keys(mistake)) {
    for (const value of [undefined, null, {}, []]) {
      const data = { puzzles: {}, mistakes: { [fen]: { ...mistake, [field]: value } } };
      assert.equal(deckOf().parse(JSON.stringify({ version: 1, data })).fault, 'damaged', field);
    }
  }
});

test('forty weeks have a different puzzle each day, easy on Mondays and hard on Sundays', () => {
  const days = Array.from({ length: 280 }, (_, day) => puzzleOfDay(grades, DAY + day));
  assert.equal(new Set(days).size, days.length);
  // The 14th of March 2026 is a Saturday.
  assert.deepEqual([days[1].grade, days[2].grade, days[8].grade], [4, 1, 4]);
});

test('the next puzzle settles where a player solves about two in three', () => {
  for (const strength of [1.8, 3, 5]) {
    const random = seeded(7);
    let [pace, open, solved] = [FIRST_PACE, grades.flat(), 0];
    for (let count = 0; count < 115; count++) {
      const puzzle = nearestTo(grades, open, pace);
      const difficulty = difficultyOf(grades, puzzle);
      const right = random() < 1 / (1 + Math.exp(2.5 * (difficulty - strength)));
      pace = paceAfter(pace, difficulty, right);
      open = open.filter((one) => one !== puzzle);
      solved += Number(right && count >= 15);
    }
    assert.ok(solved >= 55 && solved <= 85, `${solved}% at strength ${strength}`);
  }
});

test('a review withholds its answers, and a second try takes any sound move', async () => {
  const tree = new GameTree(damier, { moves: ['32-28', '18-23', '37-32', '12-18'] });
  const review = new Review(tree, {}, () => {});
  await review.run();
  assert.ok(tree.mainLine.every(({ children }) => children.length <= 1));

  const [trap, missed] = review.mistakes.filter(({ ply }) => ply.index >= 3);
  async function movesFor(mistake) {
    const judge = anyGoodMove(slipOf(mistake, review));
    const { parent } = mistake.ply;
    const good = [];
    for (const { text } of parent.state.legal)
      if ((await judge.weigh(parent.follow([text])[0], damier)) === 'right') good.push(text);
    return good;
  }
  const safe = await movesFor(trap);
  assert.ok(safe.length > 2 && safe.includes('38-32') && !safe.includes('37-32'), String(safe));
  assert.deepEqual(await movesFor(missed), ['23-29']);

  review.show(missed);
  const again = new Review(tree, review, () => {});
  assert.deepEqual(
    again.mistakes.filter(({ shown }) => shown).map(({ ply }) => ply),
    [missed.ply],
  );
});
