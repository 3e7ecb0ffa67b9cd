import assert from 'node:assert/strict';
import { puzzleOfDay } from '../../../web/app/screens/puzzles/daily.js';
import { assertAccessible, browserTest } from '../../support/browser.js';
import { layoutFaults } from '../../support/layout.js';
import * as app from '../app/page.js';
import { grades } from '../learn/puzzles.js';

const SMALL = { locale: 'fr-FR', viewport: { width: 320, height: 553 }, hasTouch: true };
const MAZETTE = '32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26'.split(' ');
/** The 14th of March 2026. */
const DAY = 20_526;

const said = (page, text) => page.locator('.bubble', { hasText: text }).waitFor();

browserTest('a mistake is tried again, and comes back on later days', SMALL, async (given) => {
  const { page, context, server } = given;
  const user = app.userOf(page, 'touch');
  const devtools = await context.newCDPSession(page);
  const travel = async (timezoneId, time) => {
    await devtools.send('Emulation.setTimezoneOverride', { timezoneId });
    await page.clock.setFixedTime(time);
  };
  const dueAt = async (zone, time) => {
    await travel(zone, time);
    await page.goto(`${server.url}#puzzles`);
    await page.reload();
    await app.control(page, 'daily').waitFor();
    return parseInt((await app.control(page, 'due').allInnerTexts())[0] ?? 0);
  };
  const play = async (from, to) => {
    await page.locator(`[data-square="${from}"][data-movable]`).waitFor();
    await user.squares(from, to);
  };
  const fits = async () =>
    assert.deepEqual(await layoutFaults(page, '.stage :is(.bubble, .finding, .button)'), []);

  await travel('Europe/Paris', '2026-03-14T22:50Z');
  const end = { reason: 'resigned', by: 'white' };
  await app.visit(page, server, app.storeWith({ opponent: 'computer', moves: MAZETTE, end }));
  await user.does('review');
  await page.locator('.finding', { hasText: 'Les Noirs peuvent gagner' }).waitFor();
  assert.doesNotMatch(await page.locator('.finding').innerText(), /mieux/);
  assert.equal(await page.locator('.variation').count(), 0);
  assert.equal(await page.locator('[data-arrow]').count(), 1);
  await fits();

  await user.does('try');
  await play(37, 32);
  await said(page, 'le coup de la partie');
  await fits();
  await page.reload();
  await play(38, 32);
  await said(page, 'Bravo');
  await assertAccessible(page);
  await user.does('back');
  await page.locator('.finding', { hasText: 'Il valait mieux jouer' }).waitFor();

  assert.equal(await dueAt('Europe/Paris', '2026-03-14T22:55Z'), 0);
  await user.does('daily', 'reveal');
  assert.ok(decodeURIComponent(page.url()).includes(puzzleOfDay(grades, DAY).fen));
  assert.equal(await dueAt('America/Montreal', '2026-03-14T23:05Z'), 0);
  assert.equal(await dueAt('Europe/Paris', '2026-03-14T23:05Z'), 2);
  const daily = decodeURIComponent(await app.control(page, 'daily').getAttribute('href'));
  assert.ok(daily.includes(puzzleOfDay(grades, DAY + 1).fen));

  await user.does('due');
  await play(38, 32);
  await said(page, 'Bravo');
  await user.does('next', 'reveal', 'next');
  await app.control(page, 'daily').waitFor();
  assert.equal(await app.control(page, 'due').count(), 0);
  // The puzzle was failed again, and returns sooner than the move that was found.
  assert.equal(await dueAt('Asia/Tokyo', '2026-03-17T14:55Z'), 1);
  assert.equal(await dueAt('Asia/Tokyo', '2026-03-17T15:05Z'), 2);
  await user.does('mistakes');
  await page.getByRole('link', { name: 'Aujourd’hui' }).waitFor();
  await assertAccessible(page);
});
