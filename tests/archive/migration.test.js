// The store of release 1.1 is converted whole, wherever the page dies or the room ends.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { released } from '../web/released/load.js';
import { damier, Device } from './device.js';

const OLD = released('store.json');
const sizeOf = (store) => Object.entries(store).flat().join('').length;
const oldKeys = ({ store }) =>
  Object.keys(store).filter((key) => /\.(analysis|friend)\./.test(key));

async function start(device) {
  const page = await device.open();
  const isNeeded = page.needsMigration();
  if (isNeeded)
    await page.migrateStore({ damier, fileAll: page.fileAll, loadPuzzles: async () => [] });
  return isNeeded;
}

const withOldStore = () => Object.assign(new Device(), { store: { ...OLD } });

/** Each entry of a game in the release's store must be part of that game's record. */
async function assertWhole(device) {
  const saved = new Map(await device.saved());
  for (const [key, text] of Object.entries(OLD)) {
    const [, prefix, owner = 'first', part, id] =
      /^(damier(?:@(\w+))?)\.(game|analysis|friend)\.(.+)/.exec(key) ?? [];
    if (!part) continue;
    const record = saved.get(`${prefix}.game.${id}`) ?? saved.get(`${owner} ${id}`);
    const { data } = JSON.parse(text);
    const { game, notes, link, options, times, undone, fault } = record;
    if (part === 'analysis')
      assert.deepEqual([notes.game, notes.review], [data.game, data.review], key);
    else if (part === 'friend')
      assert.deepEqual([link.messages, link.draft], [data.messages, data.draft], key);
    else if (!link) {
      assert.deepEqual(
        [game, times, undone, fault],
        [data.game, data.times, data.undone, data.fault],
        key,
      );
      assert.equal(options.level, data.options.paced ?? data.options.level, key);
    }
  }
  assert.deepEqual(oldKeys(device), []);
  assert.deepEqual(
    [...saved.keys()].filter((key) => key.includes('_')),
    [],
  );
}

test('a migration runs once, and may be cut off at any write', async () => {
  const whole = withOldStore();
  const cuts = [];
  whole.fails = (what) => void (what === 'store' && cuts.push({ ...whole.store }));
  assert.deepEqual([await start(whole), await start(whole)], [true, false]);
  await assertWhole(whole);
  assert.ok(cuts.length > 20);
  for (const store of cuts) {
    const device = Object.assign(new Device(), { store });
    assert.deepEqual([await start(device), await start(device)], [true, false]);
    await assertWhole(device);
  }
});

test('with no room in the store, the old entries stay until the library has their games', async (t) => {
  t.mock.method(console, 'warn', () => {});
  const device = withOldStore();
  const isFull = (key, text) =>
    text && sizeOf({ ...device.store, [key]: text }) > sizeOf(OLD) - 500;
  device.fails = (what, key, text) => what === 'disk' || isFull(key, text);
  await start(device);
  for (const key of oldKeys({ store: OLD })) assert.equal(device.store[key], OLD[key]);
  device.fails = (what, key, text) => what === 'store' && isFull(key, text);
  await start(device);
  await start(device);
  await assertWhole(device);
  assert.equal(await start(device), false);
});

test('what cannot be read is kept as it is, beside what can', async () => {
  const [key] = oldKeys({ store: OLD }).filter((name) => name.includes('.analysis.'));
  const device = new Device();
  device.store = {
    'damier.analysis.a': OLD[key],
    'damier.game.a': '{"ver',
    'damier.friend.b': '[]',
  };
  await start(device);
  const { journal } = await device.open();
  const kept = journal.ids().map((id) => journal.of(id).inspect());
  assert.deepEqual(kept.flatMap(({ fault, text }) => (fault ? text : [])).sort(), ['[]', '{"ver']);
  assert.deepEqual(kept.find(({ data }) => data).data.notes.game, JSON.parse(OLD[key]).data.game);
});
