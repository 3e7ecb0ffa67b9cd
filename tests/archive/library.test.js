import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { readCard } from '../../wasm/archive.js';
import { load } from '../../wasm/damier.js';
import { textOf } from '../../wasm/text.js';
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
      if ((await tab.add(bytes)).refused) continue;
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
  await assert.rejects(tab.run('add', { size: 3e8 }, {}), { code: 'tooLarge' });
  assert.equal((await tab.add('Dear Anna,')).refused, 'Dear Anna,');
  assert.equal(await tab.count(), 5);
  const [index] = await tab.disk.get('indexes', [tab.library.rows[0].block.key]);
  index.lines.fill(5, 4);
  await assert.rejects(tab.count({ pattern: 'W:W28:B' }), { code: 'damaged' });
});
