// The coach's whole way, from two positions in the editor to a pupil's results.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { load } from '../../../dist/damier.js';
import { assertAccessible, browserTest, newPage } from '../../support/browser.js';
import { layoutFaults } from '../../support/layout.js';
import * as app from '../app/page.js';
import { moveButton, paste, waitForText } from '../study/page.js';

const damier = await load();
const TITLE = '<b>Week 1</b>';
const NAME = '<i>Zoé</i>';
const FIRST = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));

const plain = (texts) => texts.map((text) => text.replace(/\s+/g, ' ').trim());

async function answer(page, text) {
  await page.locator('dialog input[name=text]').fill(text);
  await app.userOf(page).does('submit');
}

async function sentLink(page) {
  const link = await page.locator('dialog textarea').inputValue();
  await page.keyboard.press('Escape');
  return link;
}

async function printed(page) {
  await page.emulateMedia({ media: 'print' });
  await page.locator('.worksheet').waitFor();
  const text = plain([await page.locator('.screen').innerText()])[0];
  await page.emulateMedia({ media: 'screen' });
  return text;
}

browserTest('a coach sets homework, and gets a pupil’s results', async (tools) => {
  const { page, context, server, t } = tools;
  const coach = app.userOf(page);
  await app.visit(page, server, {}, '#editor');
  await page.locator('input[name=fen]').fill('W:W25,35,40:B18,19,39');
  await coach.does('exercise');
  await answer(page, TITLE);
  await page.locator('input[name=fen]').fill('B:W28:B22,23');
  await coach.does('exercise', 'choose-set');
  await page.locator('.notice').getByRole('button', { name: 'Open' }).click();

  await waitForText(page, '[data-exercise="1"]', '40-34 39x30 2. 35x22');
  await page.locator('[data-exercise="2"]', { hasText: '2 solutions' }).click();
  await waitForText(page, '[data-warning=second]', /22x33|23x32/);
  await assertAccessible(page);
  await coach.does('accept');
  await page.locator('[data-sound]').waitFor();
  await page.locator('input[name=prompt]').fill('<u>Take</u>');
  await coach.does('back', 'send');
  const link = await sentLink(page);
  await assertAccessible(page);
  assert.match(
    await printed(page),
    /^<b>Week 1<\/b> Name.*No. 2 Black to move. <u>Take<\/u> <b>Week 1<\/b> · Answers No. 1 1. 40-34.* or /,
  );

  const phone = { viewport: { width: 320, height: 553 }, hasTouch: true, locale: 'fr-FR' };
  const { page: home, context: other, problems } = await newPage(context.browser(), phone);
  t.after(() => other.close());
  const pupil = app.userOf(home, 'touch');
  await home.goto(link);
  await waitForText(home, 'h2', TITLE);
  assert.doesNotMatch((await printed(home)) + (await home.locator('main').innerText()), /\d[-x]\d/);
  await pupil.does('solve');
  assert.equal(await app.control(home, 'reveal').count(), 0);
  await pupil.squares(25, 20);
  await waitForText(home, '.feedback', '25-20');
  assert.deepEqual(await layoutFaults(home, '.stage-board, .actions > *, .bubble > p'), []);
  await home.reload();
  await pupil.squares(40, 34);
  await home.locator('[data-square="35"][data-movable]').waitFor();
  await app.waitForPiece(home, 30, 'b');
  await pupil.squares(35, 22);
  await pupil.does('next');
  await waitForText(home, '.task', '<u>Take</u>');
  await pupil.squares(23, 32);
  await pupil.does('next', 'send');
  await answer(home, NAME);
  const results = await sentLink(home);
  assert.deepEqual(problems, []);

  for (let twice = 0; twice < 2; twice++) {
    await page.goto(results);
    await page.waitForURL(/table=/);
  }
  await page.reload();
  const row = page.locator('tbody tr');
  assert.equal(await row.locator('bdi').innerText(), NAME);
  assert.deepEqual(plain(await row.locator('td').allInnerTexts()), [
    '2 / 2',
    '1 mistake (25-20)',
    '',
    '',
  ]);
  await row.getByRole('img', { name: 'Solved at the first try' }).waitFor();
  await assertAccessible(page);
});

browserTest('a game gives an exercise, and a large set goes as a file', async (tools) => {
  const { page, server } = tools;
  const coach = app.userOf(page);
  await app.visit(page, server, FIRST.store, '#games');
  await paste(page, '[White "A"] [Black "B"] 32-28 18-23 37-32 12-18 41-37 7-12 *');
  await coach.does('exercise', 'choose-set');
  await page.locator('.notice').getByRole('button', { name: 'Open' }).click();
  await page.locator('[data-exercise="3"]', { hasText: 'No start' }).click();
  await moveButton(page, '37-32').click();
  await coach.does('start-here');
  await waitForText(page, '.solution', '23-29 2. 34x23 17-22 3. 28x17 19x26');
  await moveButton(page, '7-12').click();
  await coach.does('end-here');
  await waitForText(page, '[data-warning=flaw]', '23-29 is clearly better than 12-18');
  await coach.does('adopt', 'back', 'table');
  assert.match(await page.locator('tbody tr').innerText(), /Not given/);

  const opinion = { proposal: [], gains: true, warnings: [] };
  const exercises = Array.from({ length: 150 }, (_, index) => {
    const { fen, legal } = damier.game(`W:W${31 + (index % 20)}:B${1 + Math.floor(index / 20)}`);
    const prompt = [1, 2, 3].map((step) => Math.sin(index + step / 4).toString(36)).join();
    return {
      fen,
      prompt,
      lines: [[legal[0].text]],
      game: { fen, moves: [] },
      start: 0,
      source: '',
      opinion,
    };
  });
  const store = { 'damier.set.big': app.stored({ title: 'Big', updated: 1, exercises }) };
  await app.visit(page, server, store, '#sets?id=big');
  await coach.does('send');
  await waitForText(page, 'dialog', 'too long for a link');
  const file = await app.downloaded(page, () => coach.does('download'));

  await app.visit(page, server, {}, '#sets');
  for (const [text, selector, expected] of [
    [file.slice(0, -100), '[role=alert]', 'cut short'],
    [file.replace(/(set=.{99}).{4}/, '$1AAAA'), '[role=alert]', 'is damaged'],
    ['1. 32-28', '[role=alert]', 'no set in this'],
    [file, '.tally', '0 of 150 solved'],
  ]) {
    const chosen = { name: 'set.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
    await page.locator('input[type=file]').setInputFiles(chosen);
    await waitForText(page, selector, expected);
  }
});

browserTest('games ticked in the library start where they were found', async ({ page, server }) => {
  const coach = app.userOf(page);
  await app.visit(page, server, FIRST.store, '#games');
  await paste(page, '32-28 18-23 37-32 12-18 * 31-27 19-23 33-28 * 31-26 *');
  await page.locator('[data-count="3"]').waitFor();
  await page.goto(`${server.url}#history?pattern=W:W28,32:B23`);
  await page.getByRole('checkbox', { name: /32-28/ }).check();
  const engine = new Promise((resolve) => page.route(/engine.*\.wasm/, resolve, { times: 1 }));
  await coach.does('exercise', 'choose-set');
  await page.locator('[data-action=send][aria-disabled=true]').waitFor();
  await (await engine).continue();
  await waitForText(page, '[data-exercise="3"]', '23-29 2. 34x23');
  assert.equal(await page.locator('[data-exercise]').count(), 3);
});
