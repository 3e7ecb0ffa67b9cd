import assert from 'node:assert/strict';
import { zipSync } from 'fflate';
import { load } from '../../wasm/damier.js';
import { assertAccessible, browserTest, DIST, newPage, PHONE } from '../support/browser.js';
import { collectionOf } from '../support/pdn.js';
import * as app from '../web/app/page.js';
import {
  engineOff,
  listed,
  moveButton,
  paste,
  shared,
  type,
  waitForCurrent,
} from '../web/study/page.js';
import { choose, counted, fileFrom, row, see } from './page.js';
import { TOURNAMENT } from './support.js';

const damier = await load();
const fenAfter = (...moves) => damier.call({ op: 'state', moves }).fen;

browserTest(
  'a tournament is opened, prepared from, annotated, backed up and restored',
  async (given) => {
    const { page, context, server } = given;
    const user = app.userOf(page);
    const lessons = (...done) => ({ 'damier.lessons': app.stored({ done }) });
    const own = {
      ...engineOff,
      ...lessons('setup/corner'),
      ...app.storeWith({ moves: ['35-30'] }),
    };
    await app.visit(
      page,
      server,
      { ...own, 'damier.settings': app.stored({ theme: 'dark' }) },
      '#games',
    );
    await choose(page, TOURNAMENT);
    await counted(page, 5);
    await page.reload();
    await page.locator('input[type=search]').fill('F. de Jong');
    await page.getByRole('radio', { name: 'Black' }).check();
    await counted(page, 3);
    await assertAccessible(page);
    const found = await fileFrom(page, 'download-all');
    assert.equal(found.name, 'F-de-Jong-Black-3-games-liège.pdn');
    assert.equal(damier.readPdn(String(found.bytes)).length, 3);

    await user.does('openings');
    await page.locator('[data-move="32-28"]', { hasText: /2×\s+75%/ }).click();
    await page.locator('[data-move="18-23"]', { hasText: /1×\s+0%/ }).press('Enter');
    await page.locator('.openings[aria-busy=false]:focus-within').waitFor();
    await page.locator('[aria-busy=false] [data-move="34-30"]').click();
    await page.locator('[data-move="23x32"]', { hasText: /2×\s+50%/ }).waitFor();
    await assertAccessible(page);
    await page.locator('.openings [data-id]', { hasText: 'Møller' }).click();
    await page.locator('screen-games [data-node][aria-current]', { hasText: '32-28' }).waitFor();
    await user.does('analysis');
    await page.locator('textarea[name=comment]').fill('She knows this line');
    await page.goto(`${server.url}#settings`);
    const backup = await fileFrom(page, 'back-up');
    await see(page, 'with 6 games');
    await assertAccessible(page);

    const other = await newPage(context.browser());
    await app.visit(other.page, server, lessons('setup/army'), '#settings');
    await choose(other.page, backup.bytes.subarray(0, -9));
    await see(other.page, /cut short.*Nothing was changed/);
    for (const news of ['6 games added', 'no game was missing']) {
      await choose(other.page, backup.bytes);
      await see(other.page, news);
    }
    await other.page.locator('html[data-theme=dark]').waitFor();
    assert.match(
      (await app.readStore(other.page))['damier.lessons'],
      /"setup\/army","setup\/corner"/,
    );
    const fen = fenAfter('32-28', '18-23', '34-30');
    await other.page.goto(`${server.url}#history?${new URLSearchParams({ q: 'anna', fen })}`);
    await counted(other.page, 1);
    await row(other.page, 'Møller').click();
    await see(other.page, 'She knows this line');
    await other.page.goto(`${server.url}#play`);
    await app.waitForPiece(other.page, 30, 'w');
    assert.deepEqual(other.problems, []);
    await other.context.close();
  },
);

browserTest(
  'games are found by pattern, moved, renamed and deleted, on a phone',
  { viewport: PHONE, hasTouch: true },
  async ({ page, context, server }) => {
    const user = app.userOf(page, 'touch');
    await app.visit(page, server, {}, '#games');
    await choose(page, TOURNAMENT);
    await counted(page, 5);
    const second = await context.newPage();
    await second.goto(`${server.url}#history`);
    await counted(second, 5);

    await user.does('position');
    await user.squares(28);
    await page.locator('dialog input[value=b]').check();
    await user.squares(23);
    await assertAccessible(page);
    await user.does('find');
    await counted(page, 3);
    await page.getByRole('checkbox').first().check();
    await user.does('select-all');
    await page.getByRole('checkbox', { name: /Иванов/ }).uncheck();
    await see(page, '2 selected');
    await user.does('move');
    await page.locator('dialog input').fill('<b>Rivals</b>');
    await page.keyboard.press('Enter');
    await counted(page, 1);
    await user.does('clear-position', 'rename');
    await page.locator('dialog input').fill('Liège');
    await page.keyboard.press('Enter');
    await page.locator('h2', { hasText: /^\s*Liège\s*$/ }).waitFor();
    await user.does('remove-collection');
    await counted(second, 2);
    await page.getByRole('button', { name: 'Undo' }).tap();
    await counted(second, 5);
    assert.deepEqual(
      (await second.locator('.scope option').allTextContents()).map((text) => text.trim()),
      ['All games', '<b>Rivals</b> (2)', 'Liège (3)'],
    );
    await second.goto(`${server.url}#history?fen=W:W3:B19`);
    await see(second, 'A man cannot stay on 3');
    await counted(second, 0);
  },
);

browserTest(
  'a score sheet is entered by keys alone, and a wrong move corrected',
  async ({ page, server }) => {
    const user = app.userOf(page, 'keyboard');
    await app.visit(page, server, {}, '#enter');
    await page.locator('[name=White]').focus();
    for (const text of ['Anna M.', 'Bas de Vries', 'Club night', '3']) {
      await page.keyboard.type(text);
      await page.keyboard.press('Tab');
    }
    await page.locator('[name=Date]').fill('2026-03-14');
    await page.getByLabel('Result').selectOption('1-1');
    await type(page, '32-28', '16-21', '31-26', '11-16');
    await page.reload();
    await moveButton(page, '32-28').press('Home');
    await type(page, '33-28');
    assert.deepEqual(await listed(page), ['1. 33-28', '16-21', '2. 31-26', '11-16']);
    await assertAccessible(page);
    await user.does('next-game');
    assert.deepEqual(
      await page.locator('.sheet input').evaluateAll((fields) => fields.map(({ value }) => value)),
      ['', '', 'Club night', '3', '2026-03-14'],
    );
    await page.goto(`${server.url}#history?in=entered`);
    await counted(page, 1);
    const { bytes } = await fileFrom(page, 'download-all');
    const [{ tags, result, moves }] = damier.readPdn(String(bytes));
    const { White, Black, Event, Round, Date } = tags;
    assert.deepEqual(
      [White, Black, Event, Round, Date, result, moves.length],
      ['Anna M.', 'Bas de Vries', 'Club night', '3', '2026.03.14', '1-1', 4],
    );
  },
);

browserTest(
  'a game is one record, in the viewer, a review and an analysis',
  async ({ page, context, server }) => {
    const user = app.userOf(page);
    await app.visit(page, server, engineOff, '#games');
    await paste(page, '[White "Anna"] 1. 32-28 18-23 (16-21 31-26) 2. 37-32 23-29 3. 34x23 17-22');
    await moveButton(page, '31-26').click();
    await shared(page, 'text');
    await page.locator('dialog select').selectOption('position');
    assert.equal(
      await page.locator('dialog textarea').inputValue(),
      fenAfter('32-28', '16-21', '31-26'),
    );
    await page.keyboard.press('Escape');
    await user.does('analysis');
    await page.locator('screen-analysis [data-node][aria-current]', { hasText: '31-26' }).waitFor();
    await page.locator('textarea[name=comment]').fill('First note');
    await user.does('more', 'review');
    await waitForCurrent(page, '37-32??');
    await moveButton(page, '32-28').click();
    await type(page, '20-25');
    await user.does('analyse');
    await page.locator('screen-analysis textarea[name=comment]').fill('Second note');
    await page.goto(`${server.url}#settings`);
    await page.close();

    const next = await context.newPage();
    await next.route(/engine.*\.wasm/, () => {});
    await next.goto(`${server.url}#history`);
    await counted(next, 1);
    await row(next, 'Anna').click();
    await see(next, 'Second note');
    assert.match(
      String((await fileFrom(next, 'download')).bytes),
      /First note.*20-25 \{Second note/s,
    );
    await app.userOf(next).does('review');
    await next.locator('.graph circle.blunder').first().waitFor();
  },
);

browserTest(
  'an import that is stopped, killed or out of room says how far it got',
  async (given) => {
    const { page, context, server } = given;
    const text = collectionOf(damier, 4000);
    const devtools = await context.newCDPSession(page);
    const origin = new URL(server.url).origin;
    const kept = async () => {
      const news = await page.getByText(/It got to \d+%/).textContent();
      const games = Number(/([\d,]+) games are kept/.exec(news)[1].replace(',', ''));
      assert.ok(games < 4000);
      return games;
    };
    await app.visit(page, server, {}, '#games');
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_200_000 });
    await choose(page, text);
    await see(page, 'no room left');
    const inRoom = await kept();
    await counted(page, inRoom);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin });

    // Each of the worker's steps is held back, so that the import is sure to be under way.
    await page.addInitScript(() => {
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        const delay = message?.path?.[0] === 'next' && sessionStorage.slow ? 400 : 0;
        setTimeout(() => postMessage.call(this, message, ...rest), delay);
      };
    });
    const begin = async () => {
      await page.goto(`${server.url}#games`);
      await page.reload();
      await choose(page, text);
      await page.locator('.library progress').waitFor();
    };
    await page.evaluate(() => (sessionStorage.slow = 1));
    await begin();
    await app.userOf(page).does('stop');
    await kept();
    await begin();
    await page.reload();
    await counted(page, await kept());
    await page.evaluate(() => delete sessionStorage.slow);
    await begin();
    await counted(page, 4000);
  },
);

browserTest(
  'a zip opens, dates show in words, and a download tells of a brace that it changes',
  async ({ page, server }) => {
    await app.visit(page, server, engineOff, '#games');
    await choose(page, zipSync({ 'a.pdn': Buffer.from(TOURNAMENT) }).subarray(0, 99), 'club.zip');
    await see(page, 'This archive is damaged');
    await choose(page, zipSync({ 'a.pdn': Buffer.from(TOURNAMENT) }), 'club.zip');
    await counted(page, 5);
    await row(page, '2 May 2024').click();
    await app.userOf(page).does('analysis');
    await page.locator('screen-analysis textarea[name=comment]').fill('A smile :-}');
    await page.goto(`${server.url}#games`);
    await page.getByRole('link', { name: 'My games' }).click();
    await page.locator('[data-count]').waitFor();
    assert.match(`${(await fileFrom(page, 'download-all')).bytes}`, /A smile :-\)/);
    await see(page, 'PDN cannot hold');
  },
);

browserTest(
  'the single file keeps a library, and reads a file in the encoding chosen',
  async ({ page }) => {
    await page.goto(`file://${DIST}/damier.html#games`);
    await choose(page, Buffer.from('[White "\xC8\xE2\xE0\xED"] 32-28 *', 'latin1'));
    await see(page, 'Do these names look wrong? Èâàí');
    await page.getByLabel('Read the file as').selectOption('windows-1251');
    await row(page, 'Иван').waitFor();
    await page.reload();
    await counted(page, 1);
    await row(page, 'Иван').waitFor();
  },
);
