import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/damier.js';

const damier = await load();
const { limits } = damier.call({ op: 'info' });

function assertRefused(request, codes, limit) {
  const { error } = damier.call(request);
  assert.match(error.code, codes);
  assert.ok(error.message.includes(String(limit)), `"${error.message}" should name ${limit}`);
  assert.equal(damier.call({ op: 'state' }).legal.length, 9);
}

test('a request of 32 MiB is read, and a longer one is refused', () => {
  const padded = (bytes) => ({ op: 'state', fen: 'W:W31:B1'.padEnd(bytes - 23) });
  assert.equal(JSON.stringify(padded(100)).length, 100);
  assert.equal(damier.call(padded(2 ** 25)).fen, 'W:W31:B1');
  assertRefused(padded(2 ** 25 + 1), /too-large/, limits.requestBytes);
});

test('a game of 10,000 plies is replayed, and a longer one is refused', () => {
  const shuffle = ['47-42', '4-9', '42-47', '9-4'];
  const game = (plies) => ({
    op: 'state',
    fen: 'W:WK47:BK4',
    moves: Array.from({ length: plies }, (_, ply) => shuffle[ply % 4]),
  });
  assert.equal(damier.call(game(10_000)).fen, 'W:WK47:BK4');
  assertRefused(game(10_001), /too-large/, limits.plies);
});

test('too many pieces, and too deep a count, are refused', () => {
  assertRefused({ op: 'state', fen: 'W:W30-50:B1' }, /bad-fen/, limits.piecesPerSide);
  assertRefused({ op: 'perft', depth: 21 }, /bad-request|too-large/, limits.perftDepth);
});

test('deep nesting is refused, whether or not it fits the parser', () => {
  for (const depth of [990, 2000]) {
    const moves = JSON.parse('['.repeat(depth) + ']'.repeat(depth));
    assert.match(damier.call({ op: 'state', moves }).error.code, /^bad-/);
  }
  assert.ok(damier.call({ op: 'state' }).ok);
});

test('search refuses what is past a limit without starting', async () => {
  await assert.rejects(damier.search({ depth: limits.searchDepth + 1 }), { code: 'bad-request' });
  await assert.rejects(damier.search({ fen: ' '.repeat(2 ** 25) }), { code: 'too-large' });
  assert.ok((await damier.search({ depth: 1 })).move);
});
