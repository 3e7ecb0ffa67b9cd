import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { Clock, formatTime } from '../../../web/table/clock.js';
import { computer } from '../../../web/table/computer.js';
import { firstGame, newGame } from '../../../web/app/data/options.js';
import { LEVELS } from '../../../web/app/data/kinds/game.js';
import { GameTree } from '../../../web/model/tree.js';
import { cataloguesOf } from '../../support/words.js';

const damier = await load();
const black = computer({ side: 'black', level: 1 });
const accepts = (opponent, offer, game) =>
  opponent.offer(offer, new GameTree(damier, game).last, damier);
const letsStand = (opponent, game, touched) =>
  opponent.claim({ attempt: { touched } }, new GameTree(damier, game).last, damier);

test('the computer agrees to a declared draw unless it sees a win', async () => {
  assert.equal(await accepts(black, 'declared', { fen: 'W:WK46,K47,K48:BK4,16,26' }), true);
  // White's king is shut in its corner, and must give itself up.
  assert.equal(await accepts(black, 'declared', { fen: 'W:WK46:BK5' }), false);
});

test('it agrees to count unless it is behind on the count and ahead on its score', async () => {
  const counted = (fen, moves) => accepts(black, 'counted', { fen, moves });
  assert.equal(await counted('W:W28,45:B1-10,23', ['28x19', '6-11']), false);
  assert.equal(await counted('W:W28,41-50:B1,6,23', ['28x19', '6-11']), true);
  assert.equal(await counted('B:W28,45:B1-10,23', ['23x32']), true);
});

test('it takes a draw when losing, and not at the start or when winning', async () => {
  assert.equal(await accepts(black, 'agreed', { fen: 'W:W31-50:B1-12' }), true);
  assert.equal(await accepts(black, 'agreed', {}), false);
  assert.equal(await accepts(black, 'agreed', { fen: 'W:W41-50:B1-20' }), false);
});

test('it has a touched piece played when that piece is then lost', async () => {
  const game = { fen: 'W:W32,46:B1,17,22', moves: [{ setup: 'B:W32,41:B1,17,22' }] };
  assert.equal(await letsStand(black, game, 32), false);
});

test('a handicap takes men from the side that gives it', () => {
  const start = (options) =>
    damier
      .game(newGame({ ...firstGame(), ...options }).game.fen)
      .fen.split(':')
      .slice(1);
  const men = (options) => start(options).map((army) => army.split(',').length);
  assert.deepEqual(men({ handicap: 3 }), [20, 17]);
  assert.deepEqual(men({ handicap: 3, side: 'black' }), [17, 20]);
  assert.deepEqual(men({ handicap: -2 }), [18, 20]);
});

test('undoing gives back the time of the moves undone', () => {
  let now = 0;
  const clock = new Clock({ minutes: 1, increment: 2 }, undefined, () => now);
  for (const [ply, turn] of ['black', 'white', 'black', 'white'].entries()) {
    clock.follow(ply + 1, turn);
    clock.run(turn);
    now += 10_000;
  }
  assert.deepEqual(clock.toJSON().left, { white: 44_000, black: 44_000 });
  clock.follow(2, 'white');
  assert.deepEqual(clock.toJSON().left, { white: 62_000, black: 52_000 });
});

test('redoing takes that time again, after a reload too', () => {
  let now = 0;
  const control = { minutes: 1, increment: 2 };
  const played = new Clock(control, undefined, () => now);
  for (const [ply, turn] of ['black', 'white', 'black', 'white'].entries()) {
    played.follow(ply + 1, turn);
    played.run(turn);
    now += 10_000;
  }
  const before = played.toJSON();
  played.follow(3, 'black');
  played.follow(1, 'black');
  const clock = new Clock(control, JSON.parse(JSON.stringify(played)), () => now);
  clock.redo(3, 'black');
  assert.deepEqual(clock.toJSON().left, { white: 54_000, black: 52_000 });
  clock.redo(4, 'white');
  assert.deepEqual(clock.toJSON(), before);
});

test('a clock shows zero only when time is out', () => {
  assert.deepEqual(
    [0, 1, 59_001, 4_800_000].map((ms) => formatTime(ms)),
    ['0:00', '0:01', '1:00', '1:20:00'],
  );
});

test('every level of the core has a name', () => {
  assert.equal(damier.call({ op: 'info' }).levels, LEVELS);
  assert.equal(new Set(Object.values(cataloguesOf('fr').play.levels)).size, LEVELS);
});
