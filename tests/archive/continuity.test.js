// The library's screens, where a filter, a correction or the history entry could be lost.
import assert from 'node:assert/strict';
import { load } from '../../wasm/damier.js';
import { assertAccessible, browserTest } from '../support/browser.js';
import * as app from '../web/app/page.js';
import { engineOff, listed, moveButton, type, waitForCurrent } from '../web/study/page.js';
import { choose, counted, row, see } from './page.js';
import { TOURNAMENT } from './support.js';

const damier = await load();
const search = (page) => page.locator('input[type=search]');

async function openTournament(page, server) {
  await app.visit(page, server, engineOff, '#games');
  await choose(page, TOURNAMENT);
  await counted(page, 5);
}

browserTest(
  'no filter is hidden or dropped, and walking the tree saves nothing',
  async ({ page, server }) => {
    const user = app.userOf(page);
    await openTournament(page, server);
    await search(page).fill('jong');
    await page.getByRole('radio', { name: 'White' }).check();
    await counted(page, 2);
    await search(page).fill('');
    await counted(page, 5);
    await search(page).fill('femke');
    await counted(page, 4);

    await user.does('filters');
    const from = page.locator('[name=from]');
    await from.fill('2024-05-02');
    await counted(page, 1);
    await from.press('Backspace');
    await counted(page, 4);
    await page.keyboard.type('04');
    assert.match(await from.inputValue(), /^2024-(04-02|05-04)$/);
    await from.fill('2024-01-01');
    await page.getByLabel('Result').selectOption('2-0');
    await counted(page, 1);
    await user.does('openings');
    await page.locator('.openings summary', { hasText: '1 game' }).waitFor();
    assert.match(await app.control(page, 'clear-limits').textContent(), /2-0 · From .*2024/);
    await user.does('clear-limits');
    await page.locator('[aria-busy=false] [data-move="31-26"]').click();
    await waitForCurrent(page, '31-26');
    await page.reload();
    await waitForCurrent(page, '31-26');
    await page.goto(`${server.url}#history`);
    await counted(page, 5);
  },
);

browserTest(
  'a FEN finds games, one button deletes, and the tab leads away from a game',
  async ({ page, server }) => {
    const user = app.userOf(page);
    await openTournament(page, server);
    await page.getByRole('checkbox').first().check();
    await app.control(page, 'remove').waitFor();
    assert.equal(await page.getByRole('button', { name: 'Delete' }).count(), 1);
    await page.locator('.scope select').selectOption('');
    await page.reload();
    await counted(page, 5);
    await user.does('position');
    await page.locator('dialog [name=fen]').fill('W:W51:B1');
    await page.locator('dialog .callout.bad').waitFor();
    await page
      .locator('dialog [name=fen]')
      .fill(damier.call({ op: 'state', moves: ['31-26'] }).fen);
    await app.waitForPiece(page, 26, 'w');
    await assertAccessible(page);
    await user.does('find');
    await counted(page, 1);
    await row(page, 'de Vries').click();
    await waitForCurrent(page, '31-26');
    await page.getByRole('link', { name: 'Open a file' }).click();
    await page.locator('.drop').waitFor();
    await page.goBack();
    await waitForCurrent(page, '31-26');
  },
);

browserTest(
  'a score sheet is taken up again, and two swapped moves are corrected',
  async ({ page, server }) => {
    const user = app.userOf(page);
    const moves = async () => (await listed(page)).map((text) => text.replace(/^\S+ /, ''));
    const wrong = ['32-28', '16-21', '34-30', '11-16', '37-32', '7-11'];
    await app.visit(page, server, {}, '#enter');
    await type(page, ...wrong.slice(0, 4));
    await page.goto(`${server.url}#history`);
    await page.locator('[data-game]').click();
    await user.does('enter');
    await page.locator('screen-enter').waitFor();
    await type(page, wrong[4]);
    await page.getByRole('link', { name: 'Open a file' }).click();
    await page.getByRole('link', { name: 'Enter a game' }).click();
    await waitForCurrent(page, wrong[4]);
    await type(page, wrong[5]);

    await moveButton(page, '32-28').press('Home');
    await type(page, '34-30');
    await see(page, 'can no longer follow');
    await user.does('undo');
    assert.deepEqual(await moves(), wrong);
    await type(page, '34-30', '16-21', '32-28');
    assert.deepEqual(await moves(), ['34-30', '16-21', '32-28', ...wrong.slice(3)]);
    await page.goto(`${server.url}#history`);
    await counted(page, 1);
  },
);

browserTest(
  'typing rewrites the history entry seldom, and a reload or Back loses none of it',
  async ({ page, server }) => {
    await page.addInitScript(() => {
      // As on iOS.
      addEventListener('beforeunload', (event) => event.stopImmediatePropagation());
      const [{ replaceState }, later] = [history, setTimeout];
      window.rewrites = 0;
      history.replaceState = (...entry) => (window.rewrites++, replaceState.apply(history, entry));
      // No pause between two rewrites ever ends, however slow the machine.
      window.setTimeout = (run, ms) => later(run, ms === 400 && window.held ? 1e6 : ms);
    });
    await openTournament(page, server);
    await page.getByRole('link', { name: 'My games' }).click();
    await page.locator('screen-history [data-count]').waitFor();
    const typeHeld = async (text) => {
      await page.evaluate(() => Object.assign(window, { held: true, rewrites: 0 }));
      await search(page).pressSequentially(text);
      assert.equal(await page.evaluate(() => window.rewrites), 1);
    };
    await typeHeld('de jong');
    await page.reload();
    assert.equal(await search(page).inputValue(), 'de jong');
    await search(page).press('End');
    await typeHeld(' anton');
    await page.getByRole('link', { name: 'Enter a game' }).click();
    await page.locator('screen-enter').waitFor();
    await page.goBack();
    await counted(page, 1);
    assert.equal(await search(page).inputValue(), 'de jong anton');
  },
);

browserTest('many files make one collection, with a short address', async ({ page, server }) => {
  await app.visit(page, server, {}, '#games');
  const files = Array.from({ length: 40 }, (_, at) => ({
    name: `${at}.pdn`,
    mimeType: 'text/plain',
    buffer: Buffer.from(at === 7 ? '' : `[White "P${at}"] 32-28 *`),
  }));
  await page.locator('input[type=file]').setInputFiles(files);
  await counted(page, 39);
  await see(page, '“7.pdn”: The file is empty.');
  await page.waitForURL(/#games\?in=\w+$/);
});
