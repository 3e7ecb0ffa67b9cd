import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../../ci/web/bundle.js';
import { load } from '../../dist/damier.js';
import { run } from '../support/programs.js';
import { IS_FULL_RUN } from '../support/sample.js';

const damier = await load();

async function natively(requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join('');
  const output = await run(source('build/native/damier'), ['json'], { input });
  return output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const GAMES = [
  {},
  { moves: ['32-28', '18-23', '37-32'] },
  { fen: 'W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38' },
  { fen: 'B:WK46,K47,31,40:BK3,14,20' },
];

test('a search gives the same move, score and node count natively and in WebAssembly', async () => {
  const limits = [
    { nodes: 200_000 },
    { depth: 6, lines: 3 },
    ...[1, 3, 6].map((level) => ({ level, seed: 2 ** 40 + level })),
  ];
  const requests = GAMES.flatMap((game) =>
    limits.map((limit) => ({ op: 'search', ...game, ...limit })),
  );
  const replies = await Promise.all(requests.map((request) => damier.search(request)));
  assert.ok(replies[0].nodes > 100_000);
  assert.deepEqual(replies, await natively(requests));
});

test('a review is the same natively, on one core, and in WebAssembly on all', async () => {
  const variants = damier.call({ op: 'info' }).variants.map(({ name }) => name);
  // The first legal move is soon a bad one.
  const games = (IS_FULL_RUN ? variants : ['english', 'losing']).map((variant) => {
    const game = damier.game({ variant });
    for (let ply = 0; ply < 6; ply++) game.play(game.legal[0]);
    return game.toJSON();
  });
  games.push(GAMES[1], { fen: 'W:WK46,45:BK1,K2,40', moves: ['45x34', '1x40', '46-23', '40x18'] });
  const native = await natively(games.map((game) => ({ op: 'review', ...game })));
  for (const [index, game] of games.entries())
    assert.deepEqual({ ok: true, ...(await damier.review(game)) }, native[index]);
  assert.ok(native.at(-1).mistakes.length > 0);
});

test('the other operations answer the same too, failures included', async () => {
  const requests = [
    { op: 'info' },
    ...GAMES.map((game) => ({ op: 'state', ...game, history: true, routes: true })),
    { op: 'judge', fen: 'W:W28,45:B1,23', path: [45, 40], removed: [] },
    { op: 'state', moves: ['32-28', '19-23', '31-26'] },
    { op: 'state', fen: 'W:W1:B50' },
    { op: 'perft', depth: 2.5 },
  ];
  assert.deepEqual(requests.map(damier.call), await natively(requests));
});
