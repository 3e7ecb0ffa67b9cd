import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { mock, test } from 'node:test';
import { source } from '../../ci/web/bundle.js';
import { instantiate } from '../../wasm/instance.js';

/** A module of its own, with the memory that the library keeps to itself. */
async function start(name) {
  const module = await WebAssembly.compile(await readFile(source(`build/wasm/${name}`)));
  const spy = mock.method(WebAssembly, 'instantiate');
  const { call } = await instantiate(module, () => {});
  const { exports } = await spy.mock.calls[0].result;
  spy.mock.restore();
  return { call, exports };
}

function assertFlat({ call, exports }, requests, total) {
  const round = () => requests.map((request) => call(request).ok);
  const outcomes = round();
  assert.ok(outcomes.includes(true) && outcomes.includes(false));
  // The memory starts with room to spare, which would hide a small leak: take that room.
  const before = exports.memory.buffer.byteLength;
  while (exports.memory.buffer.byteLength === before) exports.damier_alloc(65_536);
  round();
  const top = exports.damier_alloc(65_536);
  exports.damier_free(top);
  const size = exports.memory.buffer.byteLength;

  for (let done = 0; done < total; done += requests.length) assert.deepEqual(round(), outcomes);
  assert.equal(exports.memory.buffer.byteLength, size);
  assert.ok(exports.damier_alloc(65_536) - top < 16_384, 'the heap has crept up');
}

test('100,000 mixed calls leave the memory flat', async () => {
  const kings = 'W:WK47:B14,19,29,31,42';
  const requests = [
    { op: 'info' },
    { op: 'state', moves: ['32-28', '19-23'], history: true },
    { op: 'state', fen: kings, path: [47, 38], routes: true },
    { op: 'state', fen: kings, end: { reason: 'resigned', by: 'white' } },
    { op: 'judge', fen: 'W:W28,45:B1,23', path: [45, 40], removed: [] },
    { op: 'perft', depth: 2 },
    { op: 'pdn.read', text: '[Event "é"] 1. 32-28 {a} (1. 31-26) 19-23 2. 31-26 *' },
    {
      op: 'pdn.write',
      games: [{ tags: { Event: 'é' }, moves: [{ text: '32-28', comment: '}' }] }],
    },
    { op: 'state', fen: kings, moves: ['47x36'] },
    { op: 'state', moves: ['32-28', '19-23', '31-26'] },
    { op: 'state', fen: 'W:W51:B1' },
    { op: 'state', moves: 7 },
    { op: 'nothing', text: '\ud800' },
  ];
  assertFlat(await start('damier-rules-review.wasm'), requests, 100_000);
});

test('searches leave the memory flat, and under 64 MB', async () => {
  const engine = await start('damier-engine.wasm');
  assert.ok(engine.call({ op: 'search' }).ok);
  assert.ok(engine.exports.memory.buffer.byteLength <= 64e6);
  const requests = [{ level: 1 }, { depth: 3, lines: 3 }, { level: 0 }, { moves: ['1-7'] }];
  const searches = requests.map((request) => ({ op: 'search', ...request }));
  assertFlat(engine, searches, 400);
});

test('a full memory gives out-of-memory, and the next call works once there is room', async () => {
  const { call, exports } = await start('damier-rules.wasm');
  const taken = [];
  for (let size = 2 ** 28; size >= 8; size /= 2) {
    for (let block; (block = exports.damier_alloc(size));) taken.push(block);
  }
  assert.equal(call({ op: 'state' }).error.code, 'out-of-memory');
  taken.forEach((block) => exports.damier_free(block));
  assert.equal(call({ op: 'state' }).legal.length, 9);
});
