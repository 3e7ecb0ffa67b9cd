// No success is claimed for what the browser has not done.
import assert from 'node:assert/strict';
import { browserTest, newPage } from '../support/browser.js';
import * as app from '../web/app/page.js';
import { released } from '../web/released/load.js';
import { choose, counted, fileFrom, inWorker, readDatabase, see } from './page.js';
import { TOURNAMENT } from './support.js';

const FAMILY = {
  'damier.players': app.stored({
    players: ['Léa', 'Tom'].map((name, at) => ({
      id: at ? 'b' : 'first',
      since: at + 10,
      name,
      picture: 'sun',
    })),
  }),
};
const linkTo = (kind) =>
  JSON.stringify(released('links.json')).match(`#sets\\?[^"]*&${kind}=[^"]*`)[0];

const fillStore = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
const makeRoom = (page) => page.evaluate(() => localStorage.removeItem(0));

async function withTournament(page, server) {
  await app.visit(page, server, {}, '#games');
  await choose(page, TOURNAMENT);
  await counted(page, 5);
}

browserTest('a library that does not open gives no backup, until it does', async (given) => {
  const { page, server } = given;
  const user = app.userOf(page);
  await withTournament(page, server);
  await inWorker(page, () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      if (!self.mended) throw new DOMException('lost', 'UnknownError');
      return open.apply(this, values);
    };
  });
  await page.goto(`${server.url}?again#settings`);
  await user.does('back-up');
  await page.locator('.callout.bad', { hasText: 'could not be reached' }).waitFor();
  assert.equal((await app.readStore(page))['damier.backup'], undefined);
  await page.unroute(/library-worker/);
  for (const worker of page.workers())
    await worker.evaluate(() => (self.mended = true)).catch(() => {});
  await user.does('back-up');
  await see(page, 'with 5 games');

  const { 'damier.backup': date } = await app.readStore(page);
  await page.evaluate(() => new Promise((done) => (indexedDB.open('damier', 9).onsuccess = done)));
  await user.does('back-up');
  await page.locator('.callout.bad', { hasText: 'newer version' }).waitFor();
  assert.equal((await app.readStore(page))['damier.backup'], date);
});

browserTest(
  'a lost connection is opened again, and a cleared library is shown as it is',
  async (given) => {
    const { page, context, server } = given;
    await inWorker(page, () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...values) {
        return transaction.apply((self.connection = this), values);
      };
    });
    await withTournament(page, server);
    await page.workers()[0].evaluate(() => self.connection.close());
    await page.locator('input[type=search]').fill('moller');
    await counted(page, 1);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.clearDataForOrigin', {
      origin: new URL(server.url).origin,
      storageTypes: 'indexeddb',
    });
    await page.goto(`${server.url}#games`);
    await choose(page, TOURNAMENT);
    await counted(page, 5);
    assert.equal(await page.locator('.callout').count(), 0);
  },
);

browserTest('a later backup brings the exercises and results added since', async (given) => {
  const { page, context, server, t } = given;
  const other = await newPage(context.browser());
  t.after(() => other.context.close());
  const exercise = (fen, move) => ({
    fen,
    prompt: '',
    lines: [[move]],
    source: '',
    start: 0,
    game: { fen, moves: [] },
  });
  const set = { title: 'Week', updated: 1, exercises: [exercise('W:W28:B23', '28x19')] };
  await app.visit(page, server, { 'damier.set.s': app.stored(set) }, '#settings');
  await app.visit(other.page, server, {}, '#settings');
  const carry = async () => {
    await page.goto(`${server.url}#settings`);
    await other.page.goto(`${server.url}?${Math.random()}#settings`);
    await choose(other.page, (await fileFrom(page, 'back-up')).bytes);
    await see(other.page, 'exercises were brought up to date');
    await other.page.goto(`${server.url}#sets`);
  };
  await carry();
  await see(other.page, '1 exercise');
  await page.goto(`${server.url}#editor`);
  await app.userOf(page).does('exercise', 'choose-set');
  await page.goto(server.url + linkTo('results'));
  await page.locator('.results').first().waitFor();
  await carry();
  await see(other.page, '2 exercises');
  await see(other.page, '1 pupil');
  assert.equal(await other.page.locator('a[href^="#sets?id="]').count(), 1);
  assert.deepEqual(other.problems, []);
});

browserTest(
  'homework that found no room is saved once there is some',
  async ({ page, context, server }) => {
    await app.visit(page, server, {}, '#rules');
    await fillStore(page);
    await page.goto(server.url + linkTo('set'));
    await app.control(page, 'solve').waitFor();
    await see(page, 'storage is full');
    await page.reload();
    await app.control(page, 'solve').waitFor();
    await see(page, 'storage is full');
    await makeRoom(page);
    await page.reload();
    await app.control(page, 'solve').waitFor();
    await page.close();
    const next = await context.newPage();
    await next.goto(`${server.url}#sets`);
    await next.locator('a[href^="#sets?homework="]').waitFor();
  },
);

browserTest(
  'a restore into a full store says so, and another finishes it',
  async ({ page, server }) => {
    await app.visit(page, server, { 'damier.lessons': app.stored({ done: ['a/b'] }) }, '#settings');
    const { bytes } = await fileFrom(page, 'back-up');
    await app.visit(page, server, {}, '#settings');
    await fillStore(page);
    await choose(page, bytes);
    await page.locator('.callout.bad', { hasText: 'could not save all of the backup' }).waitFor();
    await makeRoom(page);
    await choose(page, bytes);
    await see(page, 'Backup restored');
    assert.match((await app.readStore(page))['damier.lessons'], /a\/b/);
  },
);

browserTest('a move that the store has no room for outlasts a reload', async ({ page, server }) => {
  await app.visit(page, server, app.storeWith({ moves: ['32-28'] }));
  await fillStore(page);
  await app.userOf(page).squares(17, 21);
  while (!(await page.evaluate(async () => (await indexedDB.databases())[0]?.version === 2)));
  while (!(await readDatabase(page, 'records')).a);
  await page.reload();
  await app.waitForPly(page, 2);
});

browserTest('homework, like a game, has the browser asked to keep it', async ({ page, server }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await app.visit(page, server, {}, linkTo('set'));
  await page.waitForFunction(() => window.asked);
  assert.equal(await page.evaluate(() => JSON.stringify(history.state).includes('lines')), false);
});

browserTest('the tab of a player who is deleted says so', async ({ page, context, server }) => {
  await app.visit(page, server, FAMILY, '#settings');
  const toms = await context.newPage();
  await toms.goto(`${server.url}#settings`);
  await toms.getByRole('button', { name: 'Tom', exact: true }).click();
  await toms.locator('.stage-below', { hasText: 'Tom' }).waitFor();
  await page.getByRole('button', { name: 'Change Tom' }).click();
  await app.userOf(page).does('remove-player');
  await toms.locator('.notice.warning', { hasText: 'has been deleted' }).waitFor();
  await toms.locator('.stage-below', { hasText: 'Léa' }).waitFor();
});
