// Nothing is lost between the store and the library, whatever the browser or another tab does.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { browserTest } from '../support/browser.js';
import * as app from '../web/app/page.js';
import { fillProfile } from '../web/released/load.js';
import { engineOff } from '../web/study/page.js';
import { choose, counted, readDatabase, row, see } from './page.js';
import { TOURNAMENT } from './support.js';

const OPENING = ['32-28', '19-23'];
const fixture = (name) => readFile(new URL(name, import.meta.url));

/** The store of version 1, with enough more games to take two steps. */
async function oldStore() {
  const records = JSON.parse(await fixture('../web/app/store-1.json'));
  const { data } = records['damier.game.my2d192r-yzmn'];
  for (let n = 0; n < 120; n++) {
    const later = { started: data.started + 1e6 + n, updated: data.updated + 1e6 + n };
    records[`damier.game.g${n}`] = { version: 1, data: { ...data, ...later } };
  }
  delete records['damier.settings'];
  return Object.fromEntries(
    Object.entries(records).map(([key, value]) => [key, JSON.stringify(value)]),
  );
}

/** The text of every entry of a game, from the store or else from the library. */
async function everythingKept(page) {
  const kept = {};
  for (const [id, { played, notes }] of Object.entries(await readDatabase(page, 'works'))) {
    if (played) kept[`damier.game.${id}`] = played;
    if (notes) kept[`damier.analysis.${id}`] = notes;
  }
  return { ...kept, ...(await app.readStore(page)) };
}

const gamesInStore = async (page) =>
  Object.keys(await app.readStore(page)).filter((key) => /\.(game|analysis)\./.test(key)).length;

browserTest(
  'a migration cut off at any step loses nothing, and ends whole',
  async ({ page, server }) => {
    const store = await oldStore();
    // The page dies just as the worker has done so many things, before it hears of the last.
    await page.addInitScript(() => {
      const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
      let left = Number(new URLSearchParams(location.search).get('steps') ?? Infinity);
      Object.defineProperty(Worker.prototype, 'onmessage', {
        set(listener) {
          set.call(this, (event) => (--left > 0 ? listener(event) : (window.isCut = true)));
        },
      });
    });
    await app.visit(page, server, store, '#settings');
    const seen = new Set();
    for (let steps = 1, done = false; !done; steps++) {
      await page.goto(`${server.url}?steps=${steps}#history`);
      await page.waitForFunction(() => window.isCut || document.querySelector('[data-count]'));
      assert.deepEqual(await everythingKept(page), store, `cut at step ${steps}`);
      const left = await gamesInStore(page);
      const stage = `${left} ${Object.keys(await readDatabase(page, 'works')).length}`;
      // What is done is not done again, so the next stage is fewer steps from the start.
      if (!seen.has(stage)) steps = 1;
      seen.add(stage);
      done = left === 21;
    }
    assert.deepEqual([...seen], ['123 0', '123 100', '43 100', '43 123', '21 123']);
    await page.goto(`${server.url}#history?in=analyses`);
    await row(page, 'White – Black').click();
    await see(page, 'Kept');
    await page.goto(`${server.url}#history`);
    await counted(page, 123);
  },
);

browserTest(
  'a tab of version 1 may go on writing during and after the migration',
  async (given) => {
    const { page, context, server } = given;
    const store = await oldStore();
    await app.visit(page, server, store, '#settings');
    const old = await context.newPage();
    await old.goto(`${server.url}blank.html`);
    // As that version does: the whole entry under its old name, whatever became of it.
    const rewrite = (key, mark) =>
      old.evaluate(
        ([key, text]) => localStorage.setItem(key, text),
        [key, (store[key] = store[key].replace(/"seed":\d+/, `"seed":${mark}`))],
      );
    await page.goto(`${server.url}#history`);
    for (let n = 0; (await gamesInStore(page)) > 50; n++)
      await rewrite(`damier.game.g${n % 10}`, n);
    await counted(page, 123);
    await rewrite('damier.game.g50', 7);
    await old.waitForFunction(() => !localStorage['damier.game.g50']);
    await counted(page, 123);
    assert.deepEqual(await everythingKept(page), store);
  },
);

browserTest('playing makes room in the store, and asks the browser to keep it', async (given) => {
  const { page, server } = given;
  await page.addInitScript(() => (navigator.storage.persist = async () => !(window.asked = true)));
  await app.visit(page, server, { ...(await oldStore()), ...app.storeWith({ moves: OPENING }) });
  await app.userOf(page).does('resign', 'white');
  await see(page, 'Safari does after seven days');
  assert.ok(await page.evaluate(() => window.asked));
  await page.waitForFunction(() => !localStorage['damier.game.my2d1awk-uy48']);
  // A tab whose game has left the store meanwhile finds it again.
  await page.evaluate(() => (sessionStorage['damier.current'] = 'my2d1awk-uy48'));
  await page.reload();
  await app.waitForPly(page, 3);
  await page.goto(`${server.url}#history`);
  await see(page, 'in no backup yet');
  await page.locator('[data-lasting=false]').waitFor();
});

browserTest('notes made while others lay in the library alone replace none', async (given) => {
  const { page, context, server } = given;
  await app.visit(page, server, { ...engineOff, ...(await oldStore()) }, '#analysis');
  await see(page, 'Kept');
  const second = await context.newPage();
  await second.goto(`${server.url}#analysis`);
  await second.locator('textarea[name=comment]').fill('Second tab');
  await second.goto(`${server.url}#history?in=analyses`);
  await counted(second, 1);
  await second.close();
  await page.evaluate(() => localStorage.removeItem('damier.analysis.my2d2c10-k3f9'));
  await page.locator('textarea[name=comment]').fill('First tab');
  await page.goto(`${server.url}#history?in=analyses`);
  await counted(page, 2);
  const pdn = await app.downloaded(page, () => app.userOf(page).does('download-all'));
  assert.match(pdn, /First tab.*Second tab/s);
});

browserTest('a game deleted while its clock runs in another tab stays deleted', async (given) => {
  const { page, context, server } = given;
  await app.visit(page, server, app.storeWith({ moves: ['35-30'], minutes: 5 }));
  await app.userOf(page).squares(16, 21);
  const second = await context.newPage();
  await second.goto(`${server.url}#history`);
  await counted(second, 1);
  await second.getByRole('checkbox').check();
  await app.userOf(second).does('remove');
  await counted(second, 0);
  await page.waitForFunction(() => !localStorage['damier.game.a']);
  await page.goto(`${server.url}#history`);
  await counted(page, 0);
  await second.getByRole('button', { name: 'Undo' }).click();
  await row(page, 'In progress').click();
  await app.waitForPly(page, 2);
});

browserTest(
  'with nothing allowed, a game outlasts a screen that failed, and files still open',
  { allow: [/assets.screen/] },
  async ({ page, server }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get });
    });
    await page.goto(server.url);
    await page.locator('.notice button').click();
    await app.userOf(page).squares(32, 28);
    await app.waitForPly(page, 2);
    await page.route(/assets.screen/, (route) => route.abort());
    await page.getByRole('link', { name: 'Games', exact: true }).click();
    await app.control(page, 'retry').waitFor();
    await page.unroute(/assets.screen/);
    await app.userOf(page).does('retry');
    await counted(page, 1);
    await see(page, 'opened files and restored games go when the page is closed');
    await page.locator('.notice button').click();
    await page.getByRole('link', { name: 'Open a file' }).click();
    await choose(page, TOURNAMENT);
    await counted(page, 5);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await app.waitForPly(page, 2);
  },
);

browserTest('a library and a backup of the first format open', async ({ page, server }) => {
  const { store, database } = JSON.parse(await fixture('library-1.json'));
  await fillProfile(page, server, {
    store,
    databases: { damier: { version: 1, stores: database } },
  });
  await page.goto(`${server.url}#history?q=moller&pattern=W:W28:B23`);
  await row(page, 'Møller').click();
  await see(page, 'She knows this line');
  await page.goto(`${server.url}#games`);
  await choose(page, TOURNAMENT);
  await see(page, '5 games were in the library already');
  await page.goto(`${server.url}#settings`);
  await choose(page, await fixture('backup-1.zip'));
  await see(page, 'no game was missing');

  await page.goto(`${server.url}blank.html`);
  await page.evaluate(() => void indexedDB.deleteDatabase('damier'));
  await app.visit(page, server, {}, '#settings');
  await choose(page, await fixture('backup-1.zip'));
  await see(page, '8 games added');
  await page.goto(`${server.url}#history`);
  await row(page, /Against Fox\s+Lost/).waitFor();
});
