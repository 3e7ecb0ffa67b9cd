import assert from 'node:assert/strict';
import { addressOf, solutionOf } from '../../../web/app/screens/puzzles/collection.js';
import { assertAccessible, browserTest, PHONE } from '../../support/browser.js';
import * as app from '../app/page.js';
import { damier, grades } from './puzzles.js';

const TOUCH = { locale: 'fr-FR', viewport: PHONE, hasTouch: true };

const said = (page, text) => page.locator('.bubble', { hasText: text }).waitFor();
const saved = async (page, name) => JSON.parse((await app.readStore(page))[`damier.${name}`]).data;
const focused = (page) => page.locator(':focus').last();

/** Waits until the board takes moves again, with a piece that can be played on this square. */
const ready = (page, from) => page.locator(`[data-square="${from}"][data-movable]`).waitFor();

async function play(page, user, ...path) {
  await ready(page, path[0]);
  await user.squares(...path);
}

async function tabTo(page, selector, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    if (await page.locator(`${selector}:focus`).count()) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} never reaches ${selector}`);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function assertAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await assertAccessible(page);
  }
}

browserTest('a lesson by touch: wrong tries, a reload, a star', TOUCH, async ({ page, server }) => {
  const user = app.userOf(page, 'touch');
  await app.visit(page, server, {}, '#lessons');
  await user.does('resume');
  await page.locator('[data-square="46"]').tap({ position: { x: 50, y: 15 }, force: true });
  await said(page, 'cases foncées');
  await user.squares(50);
  await said(page, 'Pas là');
  await assertAccessibleInBothThemes(page);
  await user.squares(46);
  await user.does('next', 'hint');
  await said(page, 'Touchez la case 33');
  await user.squares(33, 40, 47);
  await said(page, '20 pions');

  await page.reload();
  await said(page, 'Les Blancs commencent');
  await play(page, user, 32, 23);
  await said(page, 'Un pion avance d’une seule case');
  await play(page, user, 31, 27);
  await user.does('next');
  await play(page, user, 28, 19);
  await user.does('next');
  await said(page, 'Leçon terminée');
  await assertAccessibleInBothThemes(page);

  await user.does('next-lesson');
  await play(page, user, 33, 29);
  await said(page, 'vous ratez une étoile');
  await play(page, user, 33, 28);
  await app.control(page, 'next').waitFor();
  await page.getByRole('link', { name: 'Toutes les leçons' }).tap();
  await page.getByText('1 leçon terminée sur 17').waitFor();
  assert.equal(await page.locator('.tile .gold').count(), 1);
  assert.equal((await saved(page, 'lessons')).done.length, 5);
});

browserTest('a lesson by keyboard alone, with its announcements', async ({ page, server }) => {
  await app.visit(page, server, {}, '#lessons?id=capturing');
  await app.waitForSpeech(page, 'Play from 32 to 23');
  await tabTo(page, '[data-square="32"]');
  await press(page, 'Enter', '9', '9', 'Enter');
  await app.waitForSpeech(page, 'The captured man leaves the board');
  await tabTo(page, '[data-action=next]');
  await press(page, 'Enter');
  await said(page, 'Only one black man');
  await press(page, 'n', 'Enter', 'n', 'Enter');
  await tabTo(page, '[data-action=next]');
  await press(page, 'Enter');

  await app.waitForSpeech(page, 'The arrow: 37, then 23');
  assert.equal(await focused(page).getAttribute('data-action'), 'answer-yes');
  await press(page, 'Enter');
  await app.waitForSpeech(page, 'Not quite! Two men in a row');
  await press(page, 'Tab', 'Enter');
  await page.locator('[data-action=next]:focus').waitFor();
  await press(page, 'Enter');

  await tabTo(page, 'input[name=move]');
  await page.keyboard.type('33 28\n');
  await app.waitForSpeech(page, 'Ouch!');
  await app.waitForSpeech(page, 'Black: 22 to 33');
  await ready(page, 33);
  await page.keyboard.type('33 29\n');
  await tabTo(page, '[data-action=next]', 'Shift+Tab');
  await press(page, 'Enter');
  await app.waitForSpeech(page, 'Lesson finished!');
});

browserTest('table manners: touch, adjust, lift, claim', TOUCH, async ({ page, server }) => {
  const user = app.userOf(page, 'touch');
  await app.visit(page, server, {}, '#lessons?id=manners');
  await play(page, user, 35, 30);
  await said(page, 'il faut jouer le pion entouré');
  await play(page, user, 33, 29);
  await user.does('next');
  await play(page, user, 31);
  await said(page, 'Trop tôt');
  await user.does('adjust');
  await said(page, 'Maintenant');
  assert.doesNotMatch(await page.locator('.bubble').innerText(), /Trop tôt/);
  await user.squares(35);
  await said(page, 'Pas ce pion-là');
  await user.does('adjust');
  await user.squares(31);
  await user.does('next');
  await play(page, user, 37, 28, 32);
  await said(page, 'Sautez d’abord');
  await play(page, user, 37, 28, 19, 32);
  await user.does('end-turn');
  await said(page, 'Vous avez oublié un pion');
  await play(page, user, 37, 28, 19, 32, 23);
  await user.does('end-turn', 'next', 'answer-huff');
  await said(page, 'On ne souffle pas');
  await user.does('answer-replay', 'next');
  await said(page, 'Leçon terminée');
});

browserTest('a dispute leads to its rule, whose diagram is live', async ({ page, server }) => {
  await app.visit(page, server, {}, '#rules');
  assert.equal(await page.locator('[data-dispute]').count(), 5);
  assert.equal(await page.locator('[aria-live] p').count(), 0);
  await page.getByRole('button', { name: /Does a king come before a man\? No\./ }).click();
  const rule = page.locator('[data-rule=priority]');
  await app.waitForPiece(rule, 15, 'w');
  assert.match(await rule.getByRole('link').getAttribute('href'), /kingOrMan$/);
  await app.userOf(rule).does('reset');
  await app.userOf(rule).squares(16, 7);
  await rule.locator('.callout', { hasText: 'most pieces' }).waitFor();
  await app.waitForSpeech(rule, 'most pieces');
  assert.equal(await app.pieceOn(rule, 16), 'W');

  await page.locator('[data-dispute=passing]').click();
  const passing = page.locator('[data-rule=passing]');
  await passing.locator('.callout', { hasText: 'has to stop' }).waitFor();
  assert.deepEqual(await app.squaresOf(passing, ['w', 'W']), [13]);
  assert.equal(await app.pieceOn(passing, 13), 'w');
  const crowning = page.locator('[data-rule=crowning]');
  await app.userOf(crowning).does('show');
  await crowning.locator('.callout', { hasText: 'it is now a king' }).waitFor();
});

/** A puzzle's moves as the core gives them, and a first move that is wrong. */
function movesOf({ fen, line }) {
  const { history } = damier.call({ op: 'state', fen, moves: line, history: true });
  const wrong = damier.call({ op: 'state', fen }).legal.find(({ text }) => text !== line[0]);
  return { own: history.filter((_, ply) => ply % 2 === 0), wrong, last: history.at(-1) };
}

browserTest('a puzzle failed, solved, and the next one shown', TOUCH, async ({ page, server }) => {
  const user = app.userOf(page, 'touch');
  const [first, second] = grades[0];
  const { own, wrong } = movesOf(first);
  await app.visit(page, server, {}, '#puzzles');
  await page.getByText('Les niveaux sont calculés').waitFor();
  await page.locator('[data-grade="1"] [data-action=solve]').tap();
  await play(page, user, ...wrong.path);
  await said(page, 'n’est pas la solution');
  await app.waitForSpeech(page, 'Le coup est repris');
  await user.does('hint');
  await page.locator(`[data-mark=ring][data-at="${own[0].from}"]`).waitFor({ state: 'attached' });
  await user.does('hint');
  await said(page, own[0].text);
  for (const { path } of own) await play(page, user, ...path);
  await said(page, 'Bravo');
  await assertAccessibleInBothThemes(page);

  await user.does('next');
  await page.reload();
  await page.getByRole('heading', { name: /Nº\s2/ }).waitFor();
  await user.does('reveal');
  await said(page, solutionOf(second));
  await app.waitForSpeech(page, `${movesOf(second).last.from} à ${movesOf(second).last.to}`);
  assert.deepEqual((await saved(page, 'puzzles')).results, {
    [first.fen]: 'helped',
    [second.fen]: 'seen',
  });
  await page.getByRole('link', { name: 'Tous les niveaux' }).tap();
  await page.getByText(`1 résolu sur ${grades[0].length}`).waitFor();
});

browserTest('puzzles by keyboard: a star at once, none after a slip', async ({ page, server }) => {
  const [long, next] = grades[3];
  const type = async ({ from, text }) => {
    await ready(page, from);
    await tabTo(page, 'input[name=move]');
    await page.keyboard.type(`${text}\n`);
  };
  const gone = { 'W:W28:B1': 'solved' };
  const store = { 'damier.puzzles': app.stored({ results: gone }) };
  await app.visit(page, server, store, addressOf(long));
  for (const move of movesOf(long).own) await type(move);
  await app.waitForSpeech(page, 'you solved it');
  await tabTo(page, '[data-action=next]', 'Shift+Tab');
  await press(page, 'Enter');

  await page.getByRole('heading', { name: /No\.\s2/ }).waitFor();
  await type(movesOf(next).wrong);
  await app.waitForSpeech(page, 'The move is taken back');
  for (const move of movesOf(next).own) await type(move);
  await said(page, 'you solved it');
  assert.deepEqual((await saved(page, 'puzzles')).results, {
    ...gone,
    [long.fen]: 'solved',
    [next.fen]: 'helped',
  });
});

browserTest('a sheet prints twelve diagrams, and their answers apart', async ({ page, server }) => {
  await page.addInitScript(() => (window.onafterprint = () => (document.title = 'printed')));
  const unnumbered = { 'damier.settings': app.stored({ numbers: false }) };
  await app.visit(page, server, unnumbered, '#puzzles?grade=5&sheet=2');
  assert.equal(await page.locator('.diagrams li').count(), 12);
  assert.equal(await page.locator('.answers').isVisible(), false);
  await app.userOf(page).does('print');
  assert.equal(await page.title(), 'printed');

  await page.emulateMedia({ media: 'print' });
  assert.ok((await page.locator('.answers').innerText()).includes(solutionOf(grades[4][12])));
  assert.equal(await page.locator('.diagrams .numbered').count(), 12);
  assert.equal(await page.locator('.worksheet li:visible', { hasText: '46' }).count(), 12);
  const margin = { top: '2cm', right: '2cm', bottom: '2cm', left: '2cm' };
  for (const format of ['Letter', 'A4']) {
    const pdf = (await page.pdf({ format, margin })).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2, format);
  }
});

browserTest('a link to nothing known leads to the lists', async ({ page, server }) => {
  await app.visit(page, server, {}, '#puzzles?fen=W:W28:B1&grade=9');
  await page.getByText('That puzzle is not in the collection').first().waitFor();
  assert.equal(await page.locator('[data-grade]').count(), 5);
  await page.goto(`${server.url}#lessons?id=constructor`);
  await page.getByRole('heading', { name: 'Learn by playing' }).waitFor();
});
