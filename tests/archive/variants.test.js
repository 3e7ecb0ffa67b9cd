// A library of mixed variants: the worker's code in Node, then the screens.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ALL_VARIANTS, NOT_READ, READ_IN_PART } from '../../wasm/archive.js';
import { NEWCOMER } from '../../web/app/data/player.js';
import { resultText } from '../../web/board/words.js';
import { assertAccessible, browserTest, PHONE } from '../support/browser.js';
import * as app from '../web/app/page.js';
import { fillProfile, released } from '../web/released/load.js';
import { choose, counted, fileFrom, row, see } from './page.js';
import { tabOn, TOURNAMENT } from './support.js';
import { damier, LETTERED, randomGame, unnamedFile, written } from './variants.js';

const listed = async (tab, filter = {}) => (await tab.ask('list', filter, 1000)).games;
const kinds = async (tab) => (await listed(tab)).map((one) => `${one.variant} ${one.soundness}`);
const backUp = async (tab) =>
  (await tab.run('backUp', [{ player: NEWCOMER, entries: {} }])).file.arrayBuffer();

test('a file without GameType takes the variant that fits all its games, or is asked about', async () => {
  const doubts = {
    // Their games are legal international ones, so only their own players are asked.
    losing: ['international', 'losing'],
    breakthrough: ['international', 'breakthrough', 'losing'],
  };
  for (const variant of ALL_VARIANTS) {
    const [tab, text] = [await tabOn(), unnamedFile(variant)];
    const { fits } = await tab.add(text, { own: variant });
    assert.deepEqual(fits, doubts[variant], variant);
    if (fits) {
      assert.equal(await tab.count(), 0);
      await tab.add(text, { variant });
    }
    assert.deepEqual(await kinds(tab), Array(6).fill(`${variant} 0`));
    // The result is read by the variant's habit, and written back so.
    assert.equal(await tab.count({ result: '0-2' }), 6);
    const pdn = await tab.pdn();
    assert.equal(pdn.replaceAll(/\[GameType .*\n/g, ''), text);
    assert.equal((await tab.add(pdn)).added, 0);
  }
});

test('the last game of a long file may be the one that tells', async () => {
  const many = LETTERED.replace('1-0', `{${'long '.repeat(2000)}} 1-0`).repeat(60);
  const tab = await tabOn();
  assert.deepEqual((await tab.add(many)).fits, ['brazilian', 'russian']);
  await tab.add(many + unnamedFile('russian'));
  assert.deepEqual(await kinds(tab), Array(66).fill('russian 0'));
});

test('an international file needs no question, unless the player’s variant fits it too', async () => {
  for (const own of ['international', 'russian', 'frisian']) {
    const tab = await tabOn();
    await tab.add(unnamedFile('international'), { own });
    assert.deepEqual(await kinds(tab), Array(6).fill('international 0'));
  }
  const tab = await tabOn();
  assert.ok((await tab.add('1. 32-28 17-22', { own: 'frisian' })).fits.includes('frisian'));
  assert.equal((await tab.add('[GameType "20"] 1. 32-28', { own: 'frisian' })).added, 1);
  assert.ok((await tab.add('Dear all, see you soon', { own: 'russian' })).refused);
  assert.ok((await tab.add('1. e4 e5 2. Nf3 Nc6')).refused);
});

test('a misprint or a stray game does not unsettle its file', async () => {
  const tab = await tabOn();
  const misprinted = '[White "Slip"] 1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. a1-a2 *\n';
  await tab.add(misprinted + unnamedFile('russian') + unnamedFile('international', 1));
  assert.deepEqual(await kinds(tab), [
    `russian ${READ_IN_PART}`,
    ...Array(6).fill('russian 0'),
    'international 0',
  ]);
  const restored = await tabOn();
  await restored.restore(await backUp(tab));
  assert.deepEqual(await restored.contents(), await tab.contents());
  assert.deepEqual(await kinds(restored), await kinds(tab));
  assert.equal(await restored.pdn(), await tab.pdn());

  const [{ id }] = await listed(tab);
  await tab.add(misprinted.replace('a1-a2', 'b2-c3'), { pasted: true, corrects: id });
  assert.equal((await kinds(tab))[0], 'russian 0');

  const mixed = await tabOn();
  await mixed.add(`${TOURNAMENT}\n${LETTERED}`);
  const stray = (await listed(mixed)).at(-1);
  assert.equal(stray.soundness, NOT_READ);
  await mixed.ask('chooseVariant', stray.id, 'brazilian');
  assert.deepEqual(await kinds(mixed), [...Array(5).fill('international 0'), 'brazilian 0']);
});

test('twins, searches and the tree keep variants apart', async () => {
  const tab = await tabOn();
  const faulty = LETTERED.replace('1-0', '3. a1-a2 *');
  for (const variant of ['russian', 'brazilian']) {
    assert.equal((await tab.add(LETTERED + faulty, { variant })).added, 2);
    assert.equal((await tab.add(LETTERED + faulty, { variant })).added, 0);
  }
  await tab.add(TOURNAMENT + written(randomGame('losing', 1), randomGame('english', 1)));
  const variantsOf = async (filter) => (await listed(tab, filter)).map(({ variant }) => variant);
  assert.deepEqual(await variantsOf({ variant: 'russian' }), ['russian', 'russian']);
  assert.deepEqual(await variantsOf({ pattern: 'W:W46:B1' }), Array(5).fill('international'));
  assert.deepEqual(await variantsOf({ pattern: 'W:W29:B1', variant: 'english' }), ['english']);
  assert.deepEqual(await variantsOf({ q: '1-0 blake' }), ['english']);
  const fen = 'W:W21-32:B1-12';
  assert.deepEqual((await tab.ask('openings', { fen, variant: 'brazilian' }, 0)).moves, [
    { move: 'c3-d4', white: 1, drawn: 0, black: 0, games: 2 },
  ]);
});

test('results are shown as the core writes them', () => {
  for (const variant of ALL_VARIANTS)
    for (const result of ['2-0', '1-1', '0-2', '0-0', '*']) {
      const shown = resultText(result, variant).replaceAll('½', '1/2');
      assert.ok(written({ variant, result, moves: [] }).includes(`[Result "${shown}"]`));
    }
});

const samples = process.env.DAMIER_PDN_VARIANT_SAMPLES;
test(
  'real files are placed',
  { skip: !samples && 'DAMIER_PDN_VARIANT_SAMPLES is not set' },
  async () => {
    const expected = JSON.parse(readFileSync(join(samples, 'expected.json')));
    for (const name of readdirSync(samples).filter((name) => name in expected)) {
      const tab = await tabOn();
      await tab.add(readFileSync(join(samples, name)));
      assert.deepEqual((await tab.ask('list', {}, 0)).variants, [expected[name].variant], name);
    }
  },
);

/** Version 1.1 was given a Russian file, a Frisian one, some named games, and two of LETTERED's kind. */
async function checkOldGames(page, server) {
  await page.goto(`${server.url}#history`);
  await counted(page, 13);
  await see(page, '3 to check');
  for (const [name, count] of Object.entries({ Russian: 4, Frisian: 3, English: 1, Italian: 1 }))
    assert.equal(await row(page, new RegExp(`${name} draughts ·`)).count(), count, name);
  await row(page, 'Ana').click();
  await app.control(page, 'as-brazilian').click();
  await see(page, 'd4xf6');
  await app.control(page, 'list').click();
  await see(page, '1 to check');
  assert.equal(await row(page, 'Brazilian draughts ·').count(), 2);
}

browserTest(
  'games that 1.1 listed to check for their variant now open',
  async ({ page, server }) => {
    await fillProfile(page, server, { store: {}, databases: released('variant-databases.json') });
    await checkOldGames(page, server);
    await page.goto(`${server.url}#games`);
    await choose(page, unnamedFile('russian', 4), 'russian.pdn');
    await see(page, '4 games were in the library already');
  },
);

browserTest('so do those of its backups', async ({ page, server }) => {
  await app.visit(page, server, {}, '#settings');
  await choose(page, released('variant-backup.zip'));
  await see(page, '13 games added');
  await checkOldGames(page, server);
});

browserTest(
  'a mixed library is asked about, named, narrowed and searched',
  { viewport: PHONE },
  async ({ page, server }) => {
    const user = app.userOf(page);
    await app.visit(page, server, {}, '#games');
    await choose(page, TOURNAMENT + written(randomGame('english', 1)));
    await counted(page, 6);
    await row(page, /Blake 1 – Whitney 1\s+1-0\s+English draughts ·/).waitFor();
    await page.getByRole('link', { name: 'Open' }).click();
    await page.locator('.drop').waitFor();
    await choose(page, unnamedFile('brazilian', 3), 'clube.pdn');
    await see(page, '“clube.pdn” does not say');
    await assertAccessible(page);
    await user.does('as-brazilian');
    await counted(page, 3);

    await page.locator('.scope select').selectOption('');
    await counted(page, 9);
    await page.getByLabel('Variant').selectOption('brazilian');
    await counted(page, 3);
    await user.does('position');
    await user.squares(29);
    await user.does('find');
    await see(page, 'Games that have these pieces');
    await counted(page, 3);
    await page.reload();
    await counted(page, 3);
    await assertAccessible(page);
    await user.does('clear-position');
    await page.locator('input[type=search]').fill('whitney');
    await user.does('openings');
    await page.locator('.openings summary', { hasText: '3 games' }).waitFor();
    await page.locator(`[data-move="${randomGame('brazilian', 1).moves[0]}"]`).waitFor();

    await page.goto(`${server.url}#history?variant=czech`);
    await see(page, 'Damier knows no game called “czech”');
  },
);

browserTest('an English score sheet is entered with its own habits', async ({ page, server }) => {
  const user = app.userOf(page);
  const store = { 'damier.settings': app.stored({ variant: 'english' }) };
  await app.visit(page, server, store, '#enter');
  await page.locator('.sheet input').first().fill('Marion');
  await page.locator('[name=White]').fill('Walter');
  await user.squares(11, 15);
  await page.getByLabel('Result').selectOption({ label: '1-0' });
  await user.does('next-game');
  await page.goto(`${server.url}#history`);
  await row(page, /Marion – Walter\s+1-0\s+1 move/).click();
  await see(page, 'English draughts');
  const [game] = damier.readPdn(String((await fileFrom(page, 'download')).bytes));
  assert.deepEqual(
    [game.variant, game.tags.Black, game.result, game.moves],
    ['english', 'Marion', '0-2', [{ text: '11-15' }]],
  );
});
