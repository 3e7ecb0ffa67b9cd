import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { estimateAfter, FIRST_ESTIMATE } from '../../../web/app/data/level.js';
import { ladderOf, ladderAfter } from '../../../web/app/data/ladder.js';
import { matchPlayers } from '../../../web/app/data/library/worker/match-players.js';
import { NEWCOMER } from '../../../web/app/data/player.js';
import { roster } from '../../../web/app/data/players.js';
import { BOARDS, PIECES } from '../../../web/board/looks.js';
import { LIGHT } from '../../../web/board/palette.js';
import { GameTree } from '../../../web/model/tree.js';
import { punishmentOf, reasonFor } from '../../../web/table/advice.js';

const damier = await load();
const EMPTY = { beaten: [], clean: [], games: {} };
const game = (options, aided) => ({ options: { level: 2, handicap: 0, ...options }, aided });
const seeded = (state) => () => (state = (state * 48271) % 2147483647) / 2147483647;

test('a win with help counts, and is told from a clean one', () => {
  const marks = (played, score = 1, before = EMPTY) => {
    const { beaten, clean, games } = ladderAfter(before, 'a', played, score, 1);
    return [beaten.length, clean.length, Object.keys(games).length];
  };
  assert.deepEqual(marks(game()), [1, 1, 1]);
  assert.deepEqual(marks(game({}, true)), [1, 0, 0]);
  assert.deepEqual(marks(game({ handicap: 2 })), [1, 0, 0]);
  assert.deepEqual(marks(game({ handicap: -2 })), [1, 1, 0]);
  assert.deepEqual(marks(game(), 0.5), [0, 0, 1]);
  assert.deepEqual(marks(game({ paced: true }, true)), [0, 0, 1]);
  assert.deepEqual(marks(game({}, true), 1, { ...EMPTY, beaten: ['2'], clean: ['2'] }), [1, 1, 0]);
});

test('a game that ends twice moves the level once, and a clock set back reorders nothing', () => {
  const paced = game({ paced: true });
  const lost = ladderAfter(EMPTY, 'a', paced, 0, 50);
  const won = ladderAfter(lost, 'a', paced, 1, 50);
  assert.deepEqual([lost.games.a.level, won.games.a.level], [1, 3.5]);
  assert.ok(ladderAfter(won, 'b', paced, 1, 10).games.b.time > 50);
});

test('the level follows a player who gets better', () => {
  const random = seeded(3);
  let [estimate, error] = [FIRST_ESTIMATE, 0];
  for (let count = 0; count < 400; count++) {
    const strength = count < 200 ? 3 : 7;
    const score = Number(random() < 1 / (1 + 4 ** (estimate.level - strength)));
    estimate = estimateAfter(estimate, estimate.level, score);
    if (count % 200 >= 12) error += Math.abs(estimate.level - strength) / 376;
  }
  assert.ok(error < 0.6, String(error));
});

test('the players and the ladder of version 1 are read, and spoilt ones are not', () => {
  const store = JSON.parse(readFileSync(new URL('players-1.json', import.meta.url), 'utf8'));
  for (const [entry, key, firstOf] of [
    [roster, 'damier.players', (data) => data.players[0]],
    [ladderOf(), 'damier.ladder', (data) => Object.values(data.games)[0]],
  ]) {
    assert.deepEqual(entry.parse(JSON.stringify(store[key])).data, store[key].data);
    for (const field of Object.keys(firstOf(store[key].data))) {
      for (const value of [undefined, null, {}, []]) {
        const spoilt = structuredClone(store[key]);
        firstOf(spoilt.data)[field] = value;
        assert.equal(entry.parse(JSON.stringify(spoilt)).fault, 'damaged', field);
      }
    }
  }
});

test('a backup’s players are known by birth or by name, and are otherwise new', () => {
  const player = (id, since, name, removed) => ({ ...NEWCOMER, id, since, name, removed });
  const guests = [player('first', 10, 'Léa'), player('b', 11, 'Tom')];
  const owners = (players, vacant, from = guests) =>
    matchPlayers(from, { players, current: 'z', vacant }).owners;
  assert.deepEqual(owners([NEWCOMER], true), ['first', 'b']);
  assert.deepEqual(owners([NEWCOMER], false), ['a', 'b']);
  assert.deepEqual(owners([player('first', 10, 'Renamed'), player('z', 35, 'TOM')]), [
    'first',
    'z',
  ]);
  assert.deepEqual(owners([player('first', 11, 'lea')]), ['a', 'first']);
  assert.deepEqual(owners(guests, false, [NEWCOMER]), ['z']);
  const deleted = [guests[0], player('b', 11, 'Tom', 99)];
  assert.ok(matchPlayers(guests, { players: deleted }).players.every(({ removed }) => !removed));
  const namesake = [...deleted, player('c', 12, 'tom')];
  const names = matchPlayers(guests, { players: namesake }).players.map(({ name }) => name);
  assert.deepEqual(names, ['Léa', 'Tom 2', 'tom']);
});

test('a hint has a reason only when there is a plain one', () => {
  const reason = (game, line) => {
    const [{ last }, pv] = [new GameTree(damier, game), line.split(' ')];
    return reasonFor(last, last.follow([pv[0]])[0].move, pv);
  };
  const trap = { moves: ['32-28', '18-23', '37-32'] };
  assert.deepEqual(reason(trap, '23-29 34x23 17-22 28x17 19x26 41-37 11x22'), {
    kind: 'sacrifice',
    count: 2,
  });
  assert.deepEqual(reason({ fen: 'W:W28,46:B1,23' }, '28x19'), { kind: 'wins', count: 1 });
  assert.deepEqual(reason({ fen: 'W:W7,46:B20' }, '7-1'), { kind: 'crowns' });
  assert.deepEqual(reason({ fen: 'W:W28,46:B19,23' }, '28-22'), { kind: 'saves', squares: [28] });
  assert.equal(reason({}, '32-28 19-23 28x19 14x23'), undefined);
  assert.equal(reason({ moves: ['32-28', '19-23', '28x19'] }, '14x23'), undefined);
});

test('the helper warns of a loss, not of an exchange, a shot or the unavoidable', () => {
  const punishment = (fen, moves) =>
    punishmentOf(new GameTree(damier, { fen, moves: moves.split(' ') }).last)?.text;
  assert.equal(punishment('W:W33,46:B17,22', '33-28'), '22x33');
  assert.equal(punishment('W:W28,46:B19,23', '46-41'), '23x32');
  assert.equal(punishment(undefined, '32-28 19-23'), undefined);
  assert.equal(punishment('W:W33,39,44:B16,24,32', '33-29'), undefined);
  assert.equal(punishment('W:W36:B21,26', '36-31'), undefined);
});

test('every set keeps its contrast on every board', () => {
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const value = parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
  for (const [name, { dark, light, dim }] of Object.entries(BOARDS)) {
    assert.ok(contrast(dark, LIGHT.number) >= 4.5, `numbers on ${name}`);
    assert.ok(contrast(dark, light) >= 3 && contrast(dark, dim) >= 2, `squares of ${name}`);
    for (const colour of Object.values(PIECES).flatMap(({ white, black }) => [white, black]))
      assert.ok(contrast(dark, colour) >= 3, `${colour} on ${name}`);
  }
});
