import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { load } from '../../../dist/damier.js';
import { assertAccessible, browserTest } from '../../support/browser.js';
import { collectionOf } from '../../support/pdn.js';
import { temporaryFolder } from '../../support/programs.js';
import { control, downloaded, pieceOn, visit, waitForPiece } from './page.js';

const damier = await load();

const GAMES = [
  '[White "Élan"][Black "<img src=x>"][Result "2-0"] 1. 32-28 {Début} 19-23 (18-23) 2. 28x19 *',
  '[White "Second"][Black "Black"]\r\n1. 33-28 18-22\r\n2. 28-24 12-18 *',
  '[Event "Checkers"][GameType "29"] 1. 11-15 *',
].join('\r\n');

const choose = (page, buffer, name = 'club.pdn') =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

async function enter(page, text) {
  await page.locator('textarea').fill(text);
  await control(page, 'read').click();
}

/** Sends the event that a browser sends for a drop of a file, or for a paste. */
const hand = (page, type, text) =>
  page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([text], 'dropped.pdn'));
      else data.setData('text/plain', text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        new (type === 'drop' ? DragEvent : ClipboardEvent)(type, options),
      );
    },
    [type, text],
  );

const see = (page, text) => page.locator('screen-games').getByText(text).first().waitFor();

browserTest(
  'a file is listed, searched, stepped through and handed over',
  async ({ page, server }) => {
    await visit(page, server, {}, '#games');
    await choose(page, Buffer.from(GAMES, 'latin1'));
    await see(page, '3 games');
    await see(page, 'This is a game of Czech draughts');
    await assertAccessible(page);
    await control(page, 'to-check').click();
    await see(page, '2 games found');
    await control(page, 'to-check').click();
    await page.locator('input[type=search]').fill('elan 2-0');
    await see(page, '1 game found');
    assert.equal(await control(page, 'to-check').count(), 0);

    await page.locator('[data-game="0"]').press('Enter');
    await page.locator('h2', { hasText: 'Élan – <img src=x>' }).waitFor();
    await page.keyboard.press('ArrowRight');
    await waitForPiece(page, 28, 'w');
    await control(page, 'analysis').click();
    await page.locator('screen-analysis [data-square="28"][data-piece="w"]').waitFor();
    await page.goBack();
    await page.locator('screen-games [data-square="28"][data-piece="w"]').waitFor();
    await page.goBack();
    await page.locator('[data-game="0"]:focus').waitFor();
    await see(page, '1 game found');

    await page.goForward();
    await page.reload();
    await waitForPiece(page, 28, 'w');
    await control(page, 'review').click();
    await page.locator('screen-review').waitFor();
  },
);

browserTest(
  'games are copied and downloaded as clean PDN, and what is missing is said',
  { permissions: ['clipboard-read', 'clipboard-write'] },
  async ({ page, server }) => {
    const games = damier.readPdn(GAMES);
    const written = (count) => damier.call({ op: 'pdn.write', games: games.slice(0, count) }).text;
    await visit(page, server, {}, '#games');
    await choose(page, Buffer.from(`\uFEFF${GAMES}`, 'utf16le'));
    await page.locator('[data-game="0"]').click();
    await page.locator('.stage').waitFor();
    assert.equal(await downloaded(page, () => control(page, 'download').click()), written(1));
    await control(page, 'copy').click();
    await page.getByText('Copied').waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), written(1));
    await control(page, 'next-game').click();
    await see(page, 'Line 4, column 4.');
    await control(page, 'next-game').click();
    await see(page, 'Czech draughts');
    assert.equal(await page.locator('[data-square]').count(), 0);
    await control(page, 'list').click();
    assert.equal(await downloaded(page, () => control(page, 'download-all').click()), written(2));
    await page.getByText('lacks what could not be read in 2 games').waitFor();
  },
);

browserTest(
  'a mistake is shown at its place, in French, and can be corrected there',
  { locale: 'fr-FR' },
  async ({ page, server }) => {
    await visit(page, server, {}, '#games');
    await hand(page, 'drop', 'Titre\r\n{😀} 1. 32-28 19-23 2. 28-22 14x23');
    await see(page, /Ligne 2, colonne 23.*prise est obligatoire.*28x19/);
    assert.equal(await page.locator('.problem.bad mark').textContent(), '28-22');
    await page.locator('[data-step=last]').click();
    await waitForPiece(page, 23, 'b');
    await page.locator('.problems summary').click();
    await assertAccessible(page);

    await control(page, 'share').click();
    await page.locator('dialog [role=alert]').waitFor();
    await page.keyboard.press('Escape');

    await page.locator('.problem.bad [data-action=correct]').click();
    await page.locator('textarea:focus').waitFor();
    await page.keyboard.type('28x19');
    await control(page, 'read').click();
    await page.locator('[data-step=last]').click();
    await waitForPiece(page, 23, 'b');
    assert.equal(await pieceOn(page, 14), null);
    assert.equal(await page.locator('.problem.bad').count(), 0);
    await page.goto(`${server.url}#history`);
    await page.locator('[data-count="1"]').waitFor();
  },
);

browserTest(
  'a position is pasted, and what is no game gets one message',
  { locale: 'nl-NL' },
  async ({ page, server }) => {
    await visit(page, server, {}, '#games');
    await enter(page, ' ');
    await see(page, 'Er valt niets te lezen');
    await choose(page, Buffer.from(''), 'leeg.pdn');
    await see(page, '“leeg.pdn”: Het bestand is leeg');
    await choose(page, Buffer.from(Array.from({ length: 9999 }, (_, index) => index ** 2 % 251)));
    await see(page, 'geen partij (PDN)');
    assert.equal(await page.locator('.problem').count(), 1);
    await enter(page, 'W:W31,31:B5');
    await see(page, /niet te lezen.*31/);
    assert.equal(await page.locator('textarea').inputValue(), 'W:W31,31:B5');
    await hand(page, 'paste', 'W:WK46:B5');
    await waitForPiece(page, 46, 'W');
  },
);

browserTest(
  '10,000 games are read with progress, and can be searched',
  async ({ page, server, t }) => {
    const file = join(await temporaryFolder(t), 'many.pdn');
    await writeFile(file, collectionOf(damier, 10_000));
    await visit(page, server, {}, '#games');
    await page.evaluate(() => {
      window.shown = new Set();
      const look = () => {
        window.shown.add(document.querySelector('progress')?.value);
        requestAnimationFrame(look);
      };
      look();
    });
    await page.locator('input[type=file]').setInputFiles(file);
    await see(page, '10,000 games');
    const steps = await page.evaluate(() => [...window.shown].filter((value) => value > 0));
    assert.ok(steps.length >= 3, `the page was drawn at ${steps}`);
    assert.equal(await page.locator('[data-game]').count(), 50);
    await page.locator('input[type=search]').fill('white 9876');
    await page.locator('[data-count="1"]').waitFor();
    await page.locator('[data-game]', { hasText: 'White 9876' }).click();
    await see(page, '1 of 1');
  },
);
