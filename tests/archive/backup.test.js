import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../wasm/damier.js';
import { NEWCOMER } from '../../web/app/data/player.js';
import { firstGame } from '../../web/app/data/options.js';
import { nextRevision } from '../../web/app/data/versions.js';
import { collectionOf } from '../support/pdn.js';
import { stored } from '../web/app/page.js';
import { smallDisk, tabOn, TOURNAMENT, idsIn } from './support.js';

const damier = await load();
const ENTRIES = { 'later.a': stored({ turn: 3 }) };

/** Files a game as the page would. */
async function file(tab, id, { moves, comment, end }) {
  const [before] = await tab.ask('records', [id]);
  const data = comment
    ? { notes: { game: { tags: {}, moves, comment }, place: [], updated: 1 } }
    : { started: 1, seed: 1, options: firstGame(), game: { moves, end }, unknown: [1] };
  const [replaces, revision] = [before?.revision, nextRevision(before?.revision)];
  const { text } = damier.call({ op: 'pdn.write', games: [{ moves, comment }] });
  const filing = { id, version: { revision, data }, replaces, text };
  assert.ok(await tab.ask('file', [filing]));
}

async function backUp(tab, players = [NEWCOMER]) {
  const members = players.map((player) => ({ player, entries: ENTRIES }));
  return new Uint8Array(await (await tab.run('backUp', members)).file.arrayBuffer());
}
const restore = (tab, zip) => tab.restore(zip);
const recordOf = async (tab, id) => JSON.stringify((await tab.ask('game', id)).version.data);

const original = await tabOn();
await original.add(
  `${TOURNAMENT}\n[White "Cut"] 32-28 28-22 and so on\n\n[GameType "29"] 11-15 *`,
  { name: 'liège.pdn' },
);
await file(original, 'a', { moves: ['32-28', '19-23'] });
const zip = await backUp(original);

test('a backup holds everything, as plain PDN, and restoring twice changes nothing', async () => {
  const texts = Object.entries(unzipSync(zip)).filter(([name]) => name.endsWith('.pdn'));
  const games = texts.flatMap(([, bytes]) => damier.readPdn(String(Buffer.from(bytes))));
  assert.deepEqual([games.length, games.flatMap(({ problems }) => problems)], [7, []]);

  const tab = await tabOn();
  assert.equal(await restore(tab, zip), 8);
  const household = { players: [NEWCOMER], current: 'first' };
  assert.deepEqual(await tab.run('restore', new Blob([zip]), household), {
    share: 1,
    owner: 'first',
    entries: Object.entries(ENTRIES),
  });
  assert.deepEqual(await tab.contents(), await original.contents());
  assert.deepEqual(tab.library.collections, original.library.collections);
  assert.match((await tab.ask('game', (await idsIn(tab, { q: 'cut' }))[0])).text, /and so on/);
  const { revision } = tab.library;
  assert.equal(await restore(tab, zip), 0);
  assert.equal(tab.library.revision, revision);
  assert.equal((await tab.add(TOURNAMENT)).added, 0);
});

test('restoring adds notes and other versions, and overwrites none', async () => {
  const [here, there] = [await tabOn(), await tabOn()];
  for (const tab of [here, there]) await restore(tab, zip);
  const [first, second] = await idsIn(here, {});
  await file(there, first, { moves: ['32-28'], comment: 'only there' });
  await file(there, second, { moves: ['33-29'], comment: 'theirs' });
  await file(here, second, { moves: ['33-29'], comment: 'ours' });
  await file(here, 'a', { moves: ['32-28', '19-23', '28x19'] });
  const theirs = await backUp(there);
  for (const added of [2, 0]) assert.equal(await restore(here, theirs), added);
  assert.equal(await here.count(), 9);
  assert.match(await recordOf(here, first), /only there/);
  assert.match(await recordOf(here, second), /ours/);
  assert.match(await recordOf(here, 'a'), /28x19/);
  assert.match(await here.pdn(), /theirs/);
});

test('each player’s games go back to that player, and to nobody else', async () => {
  const family = ['Léa', '../Tom'].map((name, at) => ({
    ...NEWCOMER,
    id: at ? 'b' : 'first',
    since: at + 10,
    name,
  }));
  const tom = await tabOn();
  await file(tom, 'a', { moves: ['33-29'] });
  const bytes = await backUp(await tabOn(original.disk, { b: tom }), family);
  assert.ok(Object.keys(unzipSync(bytes)).includes('2-Tom/games/001-played.pdn'));

  const others = {};
  const grandparent = await tabOn(undefined, others);
  for (const added of [9, 0]) assert.equal(await restore(grandparent, bytes), added);
  assert.equal(await grandparent.count(), 0);
  assert.deepEqual(await others.a.contents(), await original.contents());
  assert.deepEqual(await others.b.contents(), await tom.contents());
});

test('a backup that was unzipped and zipped again is restored', async () => {
  const files = Object.entries(unzipSync(await backUp(original, [{ ...NEWCOMER, name: 'Léa' }])));
  assert.ok(files.some(([name]) => name.includes('liège')));
  // As a Mac does it: a folder above, accents apart from their letters, and files of its own.
  const again = files.flatMap(([name, bytes]) => [
    [`__MACOSX/Sauvegarde été/._${name}`, strToU8('x')],
    [`Sauvegarde été/${name}`.normalize('NFD'), bytes],
  ]);
  const flagged = zipSync(Object.fromEntries(again));
  const unflagged = Buffer.from(flagged);
  for (let at = 0; (at = unflagged.indexOf('PK\x01\x02', at + 1)) > 0;) unflagged[at + 9] &= ~8;
  for (const bytes of [flagged, unflagged]) {
    const tab = await tabOn();
    await restore(tab, bytes);
    assert.deepEqual(await tab.contents(), await original.contents());
  }
});

function edited(name, edit) {
  const files = unzipSync(zip);
  const [path] = Object.keys(files)
    .filter((path) => path.includes(name))
    .slice(-1);
  const text = edit(strFromU8(files[path]));
  if (text === undefined) delete files[path];
  else files[path] = strToU8(text);
  return zipSync(files);
}

test('a bad backup is refused with its cause before anything changes', async () => {
  const oversized = zipSync(unzipSync(zip), { level: 0 });
  // The unpacked size, in the last entry of the table of contents.
  const entry = Buffer.from(oversized).lastIndexOf('PK\x01\x02');
  new DataView(oversized.buffer).setUint32(entry + 24, 2e9, true);
  const cases = [
    ['notBackup', strToU8(TOURNAMENT)],
    ['notBackup', new Uint8Array()],
    ['notBackup', zipSync({ 'letter.txt': strToU8('Dear Anna') })],
    ['backupCut', zip.slice(0, -30)],
    ['backupCut', zip.slice(0, 200)],
    ['backupNewer', edited('damier.json', (text) => text.replace('"version": 3', '"version": 4'))],
    ['backupDamaged', edited('.pdn', (text) => text.replace('Anna', 'Anne'))],
    ['backupDamaged', edited('index/', () => undefined)],
    ['backupDamaged', edited('damier.json', (text) => text.replace('index/002', 'indey/002'))],
    ['backupTooLarge', oversized],
  ];
  const tab = await tabOn();
  for (const [code, bytes] of cases) await assert.rejects(restore(tab, bytes), { code });
  assert.equal(await tab.count(), 0);
});

test('with any one byte changed, a backup is restored whole or not at all', async () => {
  const whole = await original.contents();
  const tab = await tabOn();
  let refused = 0;
  for (let at = 0; at < zip.length; at += 5) {
    const changed = zip.slice();
    changed[at] ^= 1 << (at % 8);
    const failure = await restore(tab, changed).then(
      () => undefined,
      (error) => error,
    );
    if (failure) assert.match(failure.code, /[bB]ackup/, failure.stack);
    assert.deepEqual(await tab.contents(), failure ? [] : whole, `byte ${at}`);
    if (failure) refused++;
    else await tab.ask('remove', { filter: {} });
  }
  assert.ok(refused > zip.length / 10);
});

test('a restore that runs out of room is finished by another', async () => {
  const large = await tabOn();
  await large.add(collectionOf(damier, 1100));
  const bytes = await backUp(large);
  const tab = await tabOn(smallDisk(1));
  await assert.rejects(restore(tab, bytes), { name: 'QuotaExceededError' });
  tab.disk.room = Infinity;
  assert.equal(await restore(tab, bytes), 600);
  assert.deepEqual(await tab.contents(), await large.contents());
});
