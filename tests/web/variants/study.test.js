import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { findLink } from '../../../web/app/links/envelope.js';
import * as games from '../../../web/app/links/game.js';
import * as sets from '../../../web/app/links/sets.js';
import { browserTest } from '../../support/browser.js';
import * as app from '../app/page.js';
import { boardAt, eventsOf, openHost } from '../embed/support.js';

const damier = await load();
const RESTING = 'W:WK46,50:B1:+0+346';
const HOMEWORK = {
  id: 'mixed',
  title: 'Mixed',
  updated: 1,
  tasks: [
    { variant: 'russian', fen: 'W:W22:B18', prompt: '', lines: [['c3xe5']] },
    { variant: 'english', fen: 'B:W15:B11', prompt: '', lines: [['11x18']] },
    { fen: 'W:W32:B28', prompt: '', lines: [['32x23']] },
    {
      variant: 'frisian',
      fen: damier.game({ variant: 'frisian', fen: RESTING }).fen,
      prompt: '',
      lines: [['50-44']],
    },
  ],
};

test('links keep their variant, and a Frisian king’s count', async () => {
  const paramsOf = (link) => findLink(`See ${link}.`).params;
  const { game } = await games.readLink(
    damier,
    paramsOf(games.positionLink(RESTING, 'white', [], 'frisian')),
  );
  assert.deepEqual(game, { variant: 'frisian', fen: HOMEWORK.tasks[3].fen });
  const { homework } = await sets.readLink(
    damier,
    paramsOf(await sets.homeworkLink(damier, HOMEWORK)),
  );
  assert.deepEqual(homework, HOMEWORK);
});

browserTest(
  'a position is set up, analysed, shared and opened by a player of another variant',
  async ({ page, server }) => {
    const user = app.userOf(page);
    await app.visit(
      page,
      server,
      { 'damier.settings': app.stored({ variant: 'brazilian' }) },
      '#editor',
    );
    await page.locator('input[name=white]').fill('c3 e3 Kg1');
    await page.locator('input[name=black]').fill('f6 h8');
    assert.equal(await page.locator('input[name=fen]').inputValue(), 'W:W22,23,K32:B4,11');
    await user.does('analysis');
    await page
      .locator('.engine .line', { hasText: /1\.\s[a-h]\d-[a-h]\d/ })
      .first()
      .waitFor();
    await user.squares(22, 18);
    await page.reload();
    await page.locator('[data-node]', { hasText: 'c3-d4' }).waitFor();
    await user.does('share');
    const link = await page.locator('dialog textarea').inputValue();
    await page.locator('dialog input[value=site]').check({ force: true });
    await page.locator('dialog textarea', { hasText: '' }).waitFor();
    assert.match(
      await page.locator('dialog textarea').inputValue(),
      /variant="brazilian"[^]*GameType "26[^]*c3-d4/,
    );

    await app.visit(page, server, {}, new URL(link).hash);
    await page.locator('.heading', { hasText: 'Brazilian draughts' }).waitFor();
    assert.deepEqual(await app.squaresOf(page, 'wW'), [18, 23, 32]);
    await user.does('more', 'play', 'start');
    await page.locator('.player', { hasText: 'Brazilian draughts' }).waitFor();
    assert.deepEqual(await app.squaresOf(page, 'wW'), [18, 23, 32]);
  },
);

browserTest('homework opens each exercise on its own board', async ({ page, server }) => {
  const user = app.userOf(page);
  await app.visit(page, server, {}, await sets.homeworkLink(damier, HOMEWORK));
  await user.does('solve');
  for (const [from, to] of [
    [22, 15],
    [11, 18],
    [32, 23],
    [50, 44],
  ]) {
    await page.locator(`[data-square="${from}"][data-movable]`).waitFor();
    await user.squares(from, to);
    await page.locator('h2 + .medal.gold').waitFor();
    await user.does('next');
  }
  await page.locator('.tally', { hasText: '4' }).waitFor();
  assert.equal(await page.locator('.medal.gold').count(), 4);
});

browserTest(
  'the element takes its variant from a tag, or else from its attribute',
  async (setting) => {
    const { page } = setting;
    await openHost(
      setting,
      `<damier-board variant="spanish" fen="W:W1:BK32"></damier-board>
    <damier-board mode="replay" variant="english" at="1">[GameType "25"] 1. c3-d4 b6-c5</damier-board>
    <damier-board mode="puzzle" variant="italian" fen="W:W21,K24:B18,20">24x15</damier-board>
    <damier-board mode="play" variant="english" level="1"></damier-board>
    <damier-board variant="russian" fen="W:W40:B1"></damier-board>
    <damier-board variant="turkish"></damier-board>
    <damier-board mode="replay">1. c3-d4 b6-c5 2. d4xb6</damier-board>`,
    );
    const [diagram, replay, puzzle, play, ...wrong] = [0, 1, 2, 3, 4, 5, 6].map((at) =>
      boardAt(page, at),
    );
    await replay.ready();
    assert.equal(await diagram.pieces(), '32B 1w');
    assert.match(await replay.pieces(), / 12b 18w 21w 23w/);
    await replay.element.getByRole('button', { name: /b6-c5/ }).waitFor();

    await puzzle.ready();
    await puzzle.element.locator('input').fill('21x14');
    await page.keyboard.press('Enter');
    await puzzle.element.getByText('the king must take').first().waitFor();
    await puzzle.play(24, 15);
    await eventsOf(page, 'solved');

    await play.play(11, 15);
    const moves = (await eventsOf(page, 'move', 3)).filter(({ board }) => board === 3);
    assert.match(moves.map(({ move }) => move.text).join(), /^11-15,2[1-4]-\d\d$/);

    const messages = [
      /no square 40: they run from 1 to 32/,
      /cannot be “turkish”.*brazilian/,
      /may be brazilian or russian. \(variant="…"\)/,
    ];
    for (const [at, { element, error }] of wrong.entries()) {
      await element.scrollIntoViewIfNeeded();
      await error.filter({ hasText: messages[at] }).waitFor();
    }
  },
);
