import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { readCard } from '../../wasm/archive.js';
import { load } from '../../wasm/damier.js';
import { textOf } from '../../wasm/text.js';
import { NEWCOMER } from '../../web/app/data/player.js';
import { collectionOf } from '../support/pdn.js';
import { smallDisk, tabOn, TOURNAMENT, idsIn } from './support.js';

const damier = await load();
const MANY = collectionOf(damier, 2000);
const fenAfter = (...moves) => damier.call({ op: 'state', moves }).fen;

async function withTournament() {
  const tab = await tabOn();
  await tab.add(TOURNAMENT);
  return tab;
}

test('games are found by words, colour, result and date', async () => {
  const tab = await withTournament();
  const ids = await idsIn(tab, {});
  const cases = [
    [{ q: 'EMILE lefevre' }, [0]],
    [{ q: 'moller' }, [1]],
    [{ q: 'ndiaye' }, [3]],
    [{ q: 'петр иванов' }, [4]],
    [{ q: 'jong femke' }, [0, 1, 2, 4]],
    [{ q: 'F. de Jong' }, [0, 1, 2, 4]],
    [{ q: 'A.Jong' }, [3]],
    [{ q: 'de Jong, Femke – de Vries, Bas' }, [2]],
    [{ q: 'Lefèvre - F. de Jong' }, [0]],
    [{ q: 'de jong', side: 'black' }, [0, 1, 4]],
    [{ q: 'de jong liege', side: 'white' }, [2, 3]],
    [{ q: 'liège 0-2' }, [1]],
    [{ q: '2024.05' }, [0, 1]],
    [{ q: ' – ' }, [0, 1, 2, 3, 4]],
    [{ q: 'nobody' }, []],
    [{ result: '1-1' }, [2, 3, 4]],
    [{ from: '2024-05-02' }, [1, 3]],
    [{ from: '2023-07-01', to: '2024-05-01' }, [0, 2]],
    [{ to: '2025-06-02' }, [0, 1, 2]],
  ];
  for (const [filter, expected] of cases) {
    const found = (await idsIn(tab, filter)).map((id) => ids.indexOf(id));
    assert.deepEqual(found, expected, JSON.stringify(filter));
  }
});

test('games are found by position and by pattern, and their next moves counted', async () => {
  const tab = await withTournament();
  const plies = async (filter) => (await tab.ask('list', filter, 9)).games.map(({ ply }) => ply);
  assert.deepEqual(await plies({ fen: fenAfter('32-28', '18-23', '34-30') }), [3, 3]);
  assert.deepEqual(await plies({ pattern: 'W:W28:B23' }), [2, 3, 2]);
  assert.deepEqual(await plies({ pattern: 'W:W28:B23', q: 'anna' }), [3]);
  await assert.rejects(plies({ fen: 'W:W99:B1' }), { code: 'position' });

  const { moves, count } = await tab.ask(
    'openings',
    { fen: fenAfter(), q: 'femke', side: 'black' },
    0,
  );
  assert.equal(count, 3);
  assert.deepEqual(moves, [
    { move: '32-28', games: 2, white: 1, drawn: 1, black: 0 },
    { move: '34-30', games: 1, white: 0, drawn: 0, black: 1 },
  ]);
});

test('a file adds nothing twice, nor does its export; its own twins are kept', async () => {
  const tab = await withTournament();
  for (const text of [TOURNAMENT, TOURNAMENT.replaceAll('\n', '\r\n'), await tab.pdn()]) {
    const { added, known } = await tab.add(text, { name: 'again.pdn' });
    assert.deepEqual([added, known], [0, 5]);
  }
  assert.equal(tab.library.collections.length, 1);
  const twins = '1. 35-30 * 1. 35-30 *';
  assert.deepEqual([(await tab.add(twins)).added, (await tab.add(twins)).added], [2, 0]);
});

test('a file read in parts gives the games and places that it gives whole', async () => {
  const text = `${MANY}\n[White "Last 😀"] 32-28 28-22`.replaceAll('\n', '\r\n');
  const whole = damier.readPdn(text);
  const written = damier.call({ op: 'pdn.write', games: whole }).text;
  for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`, 'utf16le')]) {
    const tab = await tabOn();
    await tab.add(bytes);
    assert.ok((await tab.pdn()) === written);
    const last = await tab.ask('game', (await idsIn(tab, { check: '1' }))[0]);
    const [{ line }] = damier.readPdn(last.text)[0].problems;
    assert.equal(last.origin.line + line - 1, whole.at(-1).problems[0].line);
  }
});

const samples = process.env.DAMIER_PDN_SAMPLES;
test(
  'each game of a real file reads alone as it does in its file',
  { skip: !samples },
  async () => {
    for (const name of await readdir(samples, { recursive: true })) {
      if (!name.endsWith('.pdn')) continue;
      const bytes = await readFile(join(samples, name));
      const tab = await tabOn();
      const { refused, fits } = await tab.add(bytes);
      if (refused || fits) continue;
      const entries = await tab.library.games(tab.library.rows);
      const bare = ({ problems, ...game }) => ({
        ...game,
        codes: problems.map(({ code }) => code),
      });
      const alone = entries.flatMap(({ text }) => damier.readPdn(text));
      assert.deepEqual(alone.map(bare), damier.readPdn(textOf(bytes)).map(bare), name);
    }
  },
);

test('an import that is stopped or out of room keeps whole games, and goes on later', async () => {
  const disk = smallDisk(2);
  await assert.rejects((await tabOn(disk)).add(MANY), { name: 'QuotaExceededError' });
  const tab = await tabOn(disk);
  const [cut] = (await tab.ask('list', {}, 0)).collections;
  assert.ok(cut.games > 0 && Math.abs(cut.games / 2000 - cut.share) < 0.02, JSON.stringify(cut));
  disk.room = Infinity;
  assert.equal((await tab.add(MANY)).known, cut.games);
  const { collections, games } = await tab.ask('list', {}, 2000);
  assert.deepEqual(collections, [{ id: cut.id, name: 'club.pdn', games: 2000 }]);
  assert.ok(games.every(({ card }, at) => readCard(card).tags.Round === String(at + 1)));
});

test('two tabs that add one file at once add it once', async () => {
  const first = await tabOn();
  const second = await tabOn(first.disk);
  const reports = await Promise.all([first.add(MANY), second.add(MANY), second.add(TOURNAMENT)]);
  assert.equal(reports[0].added + reports[1].added, 2000);
  assert.deepEqual([await first.count(), await second.count()], [2005, 2005]);
});

test('games are moved and deleted, and each is undone', async () => {
  const tab = await withTournament();
  const { collection } = await tab.add(MANY);
  const before = await tab.contents();
  const changes = [
    ['move', { filter: { q: 'jong' } }, { name: 'Rivals' }],
    ['remove', { filter: { q: 'black 5' } }],
    ['remove', { filter: {}, ids: (await idsIn(tab, {})).filter((_, at) => at % 5) }],
    ['remove', { filter: { in: collection } }, collection],
  ];
  for (const change of changes) {
    await tab.ask(...change);
    assert.notDeepEqual(await tab.contents(), before);
    assert.deepEqual(await (await tabOn(tab.disk)).contents(), await tab.contents());
    await tab.ask('undo');
    assert.deepEqual(await (await tabOn(tab.disk)).contents(), before);
    assert.equal(tab.library.collections.length, 2);
  }
  await tab.ask('remove', { filter: {} });
  assert.deepEqual((await tab.disk.snapshot())[1], []);
});

test('a file is read again in another encoding, in place of the misread games', async () => {
  const name = Buffer.from([0xc8, 0xe2, 0xe0, 0xed]);
  const bytes = Buffer.concat([
    Buffer.from('[White "'),
    name,
    Buffer.from('"] 32-28 * [White "A"] 31-26 *'),
  ]);
  const tab = await tabOn();
  assert.deepEqual((await tab.add(bytes)).doubtful, ['Èâàí']);
  await tab.add(bytes, { encoding: 'windows-1251' });
  assert.deepEqual([await tab.count(), await tab.count({ q: 'иван' })], [2, 1]);
  assert.equal(tab.library.collections.length, 1);
  assert.deepEqual((await tab.add(TOURNAMENT)).doubtful, []);
});

test('what is no game is refused, and damaged packed games are reported', async () => {
  const tab = await withTournament();
  await assert.rejects(tab.add(' \n'), { code: 'empty' });
  await assert.rejects(tab.run('add', [{ size: 3e8 }], {}), { code: 'tooLarge' });
  assert.equal((await tab.add('Dear Anna,')).refused, 'Dear Anna,');
  assert.equal(await tab.count(), 5);
  const [index] = await tab.disk.get('indexes', [tab.library.rows[0].block.key]);
  index.lines.fill(5, 4);
  await assert.rejects(tab.count({ pattern: 'W:W28:B' }), { code: 'damaged' });
});

test('a name with an initial or a comma finds that player and no other', async () => {
  const names = [
    'Ba, B.',
    'Barkel, Bert',
    'Baljakin, A.',
    'Bassirou Ba',
    'Ba, Amadou',
    'de Jong, Femke',
    'van den Berg, Dirk',
  ];
  const tab = await tabOn();
  await tab.add(
    names.map((name) => `[White "${name}"] [Black "de Vries, Bas"] 32-28 *`).join('\n'),
  );
  const ids = await idsIn(tab, {});
  const cases = [
    ['Ba,B.', [0, 3]],
    ['B. Ba', [0, 3]],
    ['ba b', [0, 3]],
    ['Ba,', [0, 3, 4]],
    ['Ba, Amad', [4]],
    ['Bark', [1]],
    ['Jong, D.', []],
    ['B. de Jong', []],
    ['v.d. Berg', [6]],
    ['Berg, D.', [6]],
  ];
  for (const [q, expected] of cases) {
    for (const side of [undefined, 'white']) {
      const found = (await idsIn(tab, { q, side })).map((id) => ids.indexOf(id));
      assert.deepEqual(found, expected, q);
    }
  }
  assert.equal((await tab.ask('openings', { fen: fenAfter(), q: 'Ba,B.' }, 0)).count, 2);
});

const gameOf = (name, moves = '32-28') => `[White "${name}"] ${moves} *\n`;
const sizesIn = async (tab) =>
  Object.fromEntries(
    (await tab.ask('list', {}, 0)).collections.map(({ name, games }) => [name, games]),
  );

test('a file’s collection has all its games, and shares those that were known', async () => {
  const tab = await tabOn();
  const text = ['A', 'B', 'C'].map((name) => gameOf(name)).join('');
  const first = await tab.add(gameOf('A') + gameOf('Z'), { name: 'one' });
  const { collection } = await tab.add(text, { name: 'two' });
  for (const name of ['two', 'two (1)'])
    assert.equal((await tab.add(text, { name })).collection, collection);
  assert.deepEqual([await tab.count(), await sizesIn(tab)], [4, { one: 2, two: 3 }]);
  assert.equal(damier.readPdn(await tab.pdn({ in: collection })).length, 3);
  await tab.add(gameOf('Z') + gameOf('B'), { name: 'three' });
  const sizes = { one: 2, two: 3, three: 2 };
  assert.deepEqual(await sizesIn(tab), sizes);

  const other = await tabOn();
  const { file } = await tab.run('backUp', [{ player: NEWCOMER, entries: {} }]);
  await other.restore(await file.arrayBuffer());
  assert.deepEqual([await other.count(), await sizesIn(other)], [4, sizes]);

  await tab.ask('remove', { filter: { in: collection } }, collection);
  assert.deepEqual([await tab.count(), await sizesIn(tab)], [3, { one: 2, three: 2 }]);
  await tab.ask('undo');
  assert.deepEqual(await sizesIn(tab), sizes);
  await tab.ask('move', { filter: { in: first.collection, q: 'A,' } }, { name: 'four' });
  assert.deepEqual(await sizesIn(tab), { ...sizes, one: 1, four: 1 });
});

test('a file that was read in a chosen encoding, or corrected, adds no twin when reopened', async () => {
  const tab = await tabOn();
  const bytes = Buffer.from(gameOf('\xe9\xd7\xc1\xce') + gameOf('B', '32-28 28-22'), 'latin1');
  await tab.add(bytes);
  const { collection } = await tab.add(bytes, { encoding: 'koi8-r' });
  for (const moves of ['32-28 19-14', '32-28 19-23']) {
    const [corrects] = await idsIn(tab, { check: '1' });
    await tab.add(gameOf('B', moves), { name: 'Pasted', pasted: true, corrects });
  }
  await tab.ask('rename', collection, 'Club');
  const again = await tab.add(bytes);
  assert.deepEqual(
    [again.added, again.collection, await sizesIn(tab)],
    [0, collection, { Club: 2 }],
  );
  assert.deepEqual([await tab.count({ q: 'иван' }), await tab.count({ check: '1' })], [1, 0]);

  for (const moves of ['31-26 26-21', '31-26 16-21'])
    await tab.add(gameOf('C') + gameOf('D', moves), { name: 'edited' });
  assert.deepEqual(
    [await sizesIn(tab), await tab.count({ check: '1' })],
    [{ Club: 2, edited: 2 }, 0],
  );
});

test('many small files are added in one change, and one that fails is named', async () => {
  const texts = Array.from({ length: 300 }, (_, at) => gameOf(`P${at}`));
  const files = ['Dear Anna,', ...texts, texts[0], ''].map((text, at) =>
    Object.assign(new Blob([text]), { name: `${at}.pdn` }),
  );
  const tab = await tabOn(smallDisk(1));
  const { added, known, failed } = await tab.run('add', files, { name: 'all' });
  assert.deepEqual([added, known, await sizesIn(tab)], [300, 1, { all: 300 }]);
  assert.deepEqual(failed, [{ name: '0.pdn' }, { name: '302.pdn', code: 'empty' }]);
});

test('a backup of many small collections is restored in one change', async () => {
  const tab = await tabOn();
  for (let at = 0; at < 50; at++) await tab.add(gameOf(`P${at}`), { name: `${at}.pdn` });
  const { file } = await tab.run('backUp', [{ player: NEWCOMER, entries: {} }]);
  const other = await tabOn(smallDisk(1));
  assert.equal(await other.restore(await file.arrayBuffer()), 50);
  assert.deepEqual(await sizesIn(other), await sizesIn(tab));
});
