import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DamierError, load } from '../../dist/damier.js';
import { randomFrom } from '../support/random.js';

const damier = await load();

test('every load gives the same library', async () => {
  assert.equal(await load(), damier);
});

test('call answers with objects, and with a failure instead of throwing', () => {
  assert.deepEqual(damier.call({ op: 'state', fen: 'W:W31:B1,18,27' }).legal, [
    { text: '31x13', from: 31, to: 13, path: [31, 22, 13], captures: [27, 18], promotes: false },
  ]);
  const loop = { op: 'state' };
  loop.moves = [loop];
  const wrong = [undefined, null, 7, 'state', [], {}, () => {}, loop, { op: 'perft', depth: 1n }];
  for (const request of wrong) assert.equal(damier.call(request).error.code, 'bad-request');
  assert.match(damier.call({ op: 'search' }).error.message, /damier\.search/);
});

test('text of any script crosses into WebAssembly and back', () => {
  assert.match(damier.call({ op: 'é漢😀' }).error.message, /é漢😀/);
});

test('a game plays texts and move objects, and takes them back', () => {
  const game = damier.game();
  const start = game.fen;
  assert.equal(game.play('32-28').text, '32-28');
  assert.equal(game.turn, 'black');
  game.play({ from: 19, to: 23 });
  assert.deepEqual(game.play(game.legal[0]).captures, [23]);
  assert.deepEqual(game.toJSON(), { fen: start, moves: ['32-28', '19-23', '28x19'] });
  assert.equal(game.history.at(-1).fen, game.fen);
  assert.deepEqual([game.undo(), game.undo(), game.undo(), game.undo()], [true, true, true, false]);
  assert.equal(game.fen, start);
});

test('a refused move throws with its reason, and changes nothing', () => {
  const game = damier.game('W:W28,45:B1,23');
  assert.throws(
    () => game.play('45-40'),
    (error) => {
      assert.ok(error instanceof DamierError);
      assert.deepEqual([error.code, error.reason], ['illegal-move', 'capture-required']);
      assert.equal(error.candidates[0].text, '28x19');
      return true;
    },
  );
  assert.throws(() => game.play(), DamierError);
  assert.throws(() => game.play('hello'), { code: 'bad-move' });
  assert.deepEqual(game.toJSON(), { fen: 'W:W28,45:B1,23', moves: [] });
  assert.throws(() => damier.game('W:W51:B1'), { name: 'DamierError', code: 'bad-fen' });
});

test('the capture that was chosen between two with the same ends is the one kept', () => {
  const game = damier.game('W:WK47:B14,19,29,31,42');
  assert.throws(() => game.play('47x36'), { code: 'ambiguous-move' });
  const endings = game.legal
    .filter((move) => move.to === 36)
    .map((move) => {
      const { fen } = game.play(move);
      assert.equal(damier.call({ op: 'state', ...game.toJSON() }).fen, fen);
      game.undo();
      return fen;
    });
  assert.deepEqual(endings.sort(), ['B:WK36:B14', 'B:WK36:B19']);
});

test('what a game hands out can be changed without changing the game', () => {
  const game = damier.game();
  const setup = { setup: 'W:W46:B5' };
  game.play(setup);
  setup.setup = 'nonsense';
  game.toJSON().moves[0].setup = 'nonsense';
  game.legal.length = 0;
  game.history.pop();
  assert.equal(game.legal.length, 1);
  assert.equal(game.history.length, 1);
  assert.equal(game.play('46-41').fen, 'B:W41:B5');
});

test('the players may end a game where the rules let them, and take that back', () => {
  const game = damier.game();
  game.play('32-28');
  assert.throws(() => game.end('declared'), { code: 'bad-request' });
  assert.equal(game.outcome, null);
  game.end('resigned', 'black');
  assert.deepEqual(game.outcome, { winner: 'white', reason: 'resigned' });
  assert.throws(() => game.play('19-23'), /the game is over/);
  assert.throws(() => game.end('agreed'), /the game is over/);
  game.undo();
  assert.equal(game.outcome, null);
  assert.equal(game.history.length, 1);
});

test('a game goes on from one that was read, or from its own JSON', () => {
  const game = damier.game(damier.readPdn('1. 32-28 {Usual} (1. 31-27) 19-23 *')[0]);
  assert.throws(() => game.play('31-27'), { reason: 'capture-required', index: 2 });
  game.end('resigned', 'white');
  assert.deepEqual(game.toJSON().moves, ['32-28', '19-23']);
  assert.deepEqual(damier.game(game.toJSON()).outcome, { winner: 'black', reason: 'resigned' });
});

test('a repetition is seen however long ago the position first stood', () => {
  const game = damier.game('W:WK50,K46:BK1,K4');
  const play = (moves) => moves.split(' ').forEach((move) => game.play(move));
  play('50-44 1-7 44-50 7-1 50-39 1-12');
  for (let round = 0; round < 15; round++) play('39-44 12-7 44-39 7-12');
  play('39-50 12-1');
  assert.equal(game.outcome.reason, 'repetition');
});

test('games of every variant, played in turn, agree with the JSON API at each move', () => {
  const random = randomFrom(7);
  const games = damier
    .call({ op: 'info' })
    .variants.map(({ name }) => damier.game({ variant: name }));
  for (let round = 0; round < 170; round++) {
    for (const game of games) {
      const { legal, outcome, fen, turn, history } = damier.call({
        op: 'state',
        ...game.toJSON(),
        history: true,
      });
      assert.deepEqual(
        [game.legal, game.outcome, game.fen, game.turn],
        [legal, outcome, fen, turn],
      );
      assert.deepEqual(game.history.at(-1), history.at(-1));
      const move = legal[random(legal.length)];
      if (!move || random(20) === 0) game.undo();
      else game.play([move, move.text, { path: move.path }][round % 3]);
    }
  }
});

test('a move that only looks like a legal one is still checked', () => {
  const game = damier.game();
  const [move] = game.legal;
  for (const wrong of [{ to: 28 }, { captures: [19] }, { path: [31, 22] }, { speed: 1 }])
    assert.throws(() => game.play({ ...move, ...wrong }), DamierError);
  assert.deepEqual(game.history, []);
});

test('reading the history after each move makes each entry once', () => {
  const game = damier.game('W:WK50:BK2');
  const entries = new Set();
  for (let ply = 0; ply < 400; ply++) {
    game.play(['50-45', '2-8', '45-50', '8-2'][ply % 4]);
    for (const entry of game.history) entries.add(entry);
  }
  assert.equal(entries.size, 400);
  assert.throws(() => game.history[0].path.pop(), TypeError);
  game.undo();
  game.play('8-3');
  assert.deepEqual([game.history.length, game.history.at(-1).text], [400, '8-3']);
});
