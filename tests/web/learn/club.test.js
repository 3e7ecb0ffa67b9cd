// The second course, the themes, and the review's way to both.
import assert from 'node:assert/strict';
import { withTheme } from '../../../web/app/screens/puzzles/themes.js';
import { assertAccessible, browserTest } from '../../support/browser.js';
import { layoutFaults } from '../../support/layout.js';
import * as app from '../app/page.js';
import { damier, grades } from './puzzles.js';

const SMALL = { locale: 'fr-FR', viewport: { width: 320, height: 553 }, hasTouch: true };

/** A player on a small phone, who must have the coach's words and the buttons in sight. */
function pupilOf(page) {
  const user = app.userOf(page, 'touch');
  return {
    ...user,
    async plays(...path) {
      await page.locator(`[data-square="${path[0]}"][data-movable]`).waitFor();
      await user.squares(...path);
    },
    async reads(text, where = '.bubble') {
      await page.locator(where, { hasText: text }).waitFor();
      assert.deepEqual(await layoutFaults(page, `.stage :is(${where}, .button)`), []);
    },
  };
}

browserTest('a missed shot leads to its lesson, then to its puzzles', SMALL, async (given) => {
  const { page, server } = given;
  const pupil = pupilOf(page);
  const fen = 'W:W25,32,38,39,40,45:B3,12,13,14,23,24';
  const game = { fen, moves: ['39-34'], end: { reason: 'resigned', by: 'white' } };
  await app.visit(page, server, app.storeWith({ opponent: 'computer', ...game }));
  await pupil.does('review');
  await pupil.reads('Le coup royal était là', '.finding');
  await app.waitForSpeech(page, 'Le coup royal était là');
  await pupil.does('lesson');

  await app.waitForSpeech(page, 'Le coup royal.');
  await pupil.reads('formation olympique');
  await pupil.does('step');
  await pupil.reads('en demi-cercle');
  await app.waitForPiece(page, 34, 'b');
  await pupil.does('step');
  await app.control(page, 'next').waitFor();
  assert.match((await page.locator('[aria-live] p').allTextContents()).join(), /40 à 7/);
  await pupil.does('next');
  await pupil.plays(32, 27);
  await pupil.reads('Ce n’est pas le coup');
  await app.waitForSpeech(page, 'Le coup est repris');
  await pupil.plays(24, 20);
  await pupil.plays(32, 28);
  await pupil.plays(40, 7);
  await page.locator('[data-exercise="2"] .done').waitFor();

  // Three slips make a weakness.
  const puzzles = withTheme(grades, 'royal');
  const puzzle = puzzles.findLast(({ side, line }) => side === 'black' && line.length <= 5);
  const others = puzzles.filter((one) => one !== puzzle).slice(0, 3);
  const results = Object.fromEntries(others.map(({ fen }) => [fen, 'helped']));
  await app.visit(page, server, { 'damier.puzzles': app.stored({ results }) }, '#puzzles');
  await page.locator('[data-themes=weakest] a', { hasText: '0 sur 3' }).tap();
  await page.getByRole('heading', { name: 'Le coup royal · Fiche 1' }).waitFor();
  await assertAccessible(page);
  await pupil.does('solve');
  await page.getByRole('heading', { name: 'Le coup royal' }).waitFor();

  await page.goto(`${server.url}#puzzles?fen=${puzzle.fen}&series=royal`);
  await pupil.reads('Les Noirs jouent et gagnent');
  const top = async (square) => (await app.square(page, square).boundingBox()).y;
  assert.ok((await top(46)) < (await top(5)), 'the board is turned for Black');
  const request = { op: 'state', fen: puzzle.fen, moves: puzzle.line, history: true };
  for (const { path } of damier.call(request).history.filter((_, ply) => ply % 2 === 0))
    await pupil.plays(...path);
  await pupil.reads(/Thème\s: Le coup royal/);
  await pupil.does('next');
  await pupil.reads('jouent et gagnent');
  const next = new URLSearchParams(page.url().split('?')[1]).get('fen');
  assert.ok(next !== puzzle.fen && puzzles.some((one) => one.fen === next));
});

browserTest('endings take any move that keeps the result, and no other', SMALL, async (given) => {
  const { page, server } = given;
  const pupil = pupilOf(page);
  await app.visit(page, server, {}, '#lessons');
  await page.getByRole('link', { name: 'Bien jouer' }).tap();
  await page.getByRole('heading', { name: 'En route pour le club' }).waitFor();
  await page.locator('a[href$=trictrac]').tap();

  await pupil.plays(4, 9);
  await pupil.reads('Après 4-9, le gain s’envole');
  await app.waitForSpeech(page, 'Le coup est repris');
  await pupil.does('hint');
  await pupil.reads('Regardez la pièce 4');
  await pupil.plays(4, 22);
  await app.waitForSpeech(page, /Noirs\s: 40 à 4[45]/);
  await pupil.plays(22, 50);
  await pupil.reads('la dame le bloque');

  // Four moves hold here; this is not the one that a hint would give.
  await page.goto(`${server.url}#lessons?id=twoKings`);
  await pupil.reads('Encore 5 coups à tenir');
  await pupil.plays(43, 48);
  await pupil.reads('Encore 4 coups à tenir');
  const saved = JSON.parse((await app.readStore(page))['damier.lessons']).data;
  assert.deepEqual(saved.done, ['trictrac/man']);
});
