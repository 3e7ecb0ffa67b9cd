import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { addressOf, solutionOf } from '../../../web/app/screens/puzzles/collection.js';
import { assertAccessible, browserTest, DIST, PHONE } from '../../support/browser.js';
import * as app from '../app/page.js';
import { damier, grades, gradesOf } from '../learn/puzzles.js';

const TOUCH = { viewport: PHONE, hasTouch: true };

const playing = (variant) => ({ 'damier.settings': app.stored({ variant }) });
const said = (page, text) => page.locator('.bubble', { hasText: text }).waitFor();
const titled = (page, text) => page.locator('.screen h2:visible', { hasText: text }).waitFor();

async function solve(page, user, { variant, fen, line }) {
  const { history } = damier.call({ op: 'state', variant, fen, moves: line, history: true });
  for (const { path } of history.filter((_, ply) => ply % 2 === 0)) {
    await page.locator(`[data-square="${path[0]}"][data-movable]`).waitFor();
    await user.squares(...path);
  }
  await said(page, 'Well done');
}

browserTest(
  'puzzles follow the player’s variant, with their own progress',
  TOUCH,
  async (given) => {
    const { page, server } = given;
    const user = app.userOf(page, 'touch');
    const own = gradesOf('russian');
    const [first, second] = own[0];
    await app.visit(page, server, playing('russian'), '#puzzles');
    await titled(page, `${own.flat().length} puzzles`);
    await page.locator('.tabs', { hasText: 'Russian draughts' }).waitFor();
    assert.doesNotMatch(await page.locator('.screen').innerText(), /coup|draw|majority/i);
    await assertAccessible(page);

    await page.locator('[data-grade="1"] [data-action=solve]').tap();
    await solve(page, user, first);
    await user.does('next');
    await titled(page, 'No. 2');
    await page.reload();
    await titled(page, 'No. 2');
    await user.does('reveal');
    await said(page, second.line[0]);
    await app.control(page, 'next').waitFor();

    const store = await app.readStore(page);
    const saved = (name) => JSON.parse(store[`damier.${name}.russian`]).data;
    assert.deepEqual(saved('puzzles').results, { [first.fen]: 'solved', [second.fen]: 'seen' });
    assert.deepEqual(Object.keys(saved('revision').puzzles), [second.fen]);
    assert.equal(store['damier.puzzles'], undefined);

    await page.goto(`${server.url}#puzzles?variant=russian&grade=1&sheet=1`);
    await titled(page, 'Sheet 1');
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    const paper = page.locator('.worksheet');
    await paper.waitFor({ state: 'attached' });
    const printed = await paper.textContent();
    assert.ok(printed.includes('Russian draughts') && printed.includes(solutionOf(first)), printed);
  },
);

browserTest('a link opens in its own variant, and leaves the player’s', async (given) => {
  const { page, server } = given;
  const user = app.userOf(page);
  await app.visit(page, server, playing('english'), addressOf(grades[0][0]));
  await titled(page, 'International draughts · First steps');
  await solve(page, user, grades[0][0]);

  const [[spanish]] = gradesOf('spanish');
  await page.goto(server.url + addressOf(spanish));
  await titled(page, 'Spanish draughts · First steps');
  await solve(page, user, spanish);

  await page.goto(`${server.url}#puzzles?variant=turkish&grade=1`);
  await page.getByText('no game called “turkish”').waitFor();
  await titled(page, `${gradesOf('english').flat().length} puzzles`);
});

browserTest('a variant without puzzles has the player’s own mistakes', async ({ page, server }) => {
  await app.visit(page, server, playing('losing'), '#puzzles');
  await page.getByText('There are none yet').waitFor();
  assert.equal(await page.locator('[data-grade], [data-action=daily]').count(), 0);

  const slip = { variant: 'losing', fen: 'W:W33:B22', played: '33-29', line: ['33-28'] };
  const card = { score: 9998, kind: 'position', last: 1, due: 2, stability: 1, difficulty: 5 };
  const deck = app.stored({ puzzles: {}, mistakes: { [slip.fen]: { ...slip, ...card } } });
  await app.visit(
    page,
    server,
    { ...playing('losing'), 'damier.revision.losing': deck },
    '#puzzles',
  );
  await assertAccessible(page);
  const user = app.userOf(page);
  await user.does('due');
  await solve(page, user, slip);
  await user.does('next');
  await titled(page, 'Your mistakes');
  assert.equal(await page.locator('[data-action=due]').count(), 0);
});

browserTest('the single file has the puzzles of every variant', async ({ page }) => {
  const [[puzzle]] = gradesOf('frisian');
  await page.goto(pathToFileURL(`${DIST}/damier.html`) + addressOf(puzzle));
  await solve(page, app.userOf(page), puzzle);
});
