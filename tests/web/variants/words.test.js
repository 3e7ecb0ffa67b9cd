// Nothing that is said at a variant's board is missing, or another variant's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { VARIANTS } from '../../../wasm/variants.js';
import { firstGame, newGame } from '../../../web/app/data/options.js';
import { readSquares } from '../../../web/app/parts/position/squares.js';
import { between, cellOf, SIDES, squareAt, squaresIn } from '../../../web/board/geometry.js';
import { wordsOf } from '../../../web/board/words.js';
import { LANGUAGES } from '../../../web/i18n/language.js';
import { GameTree } from '../../../web/model/tree.js';
import { describeOutcome } from '../../../web/table/outcome.js';
import { Referee } from '../../../web/table/referee.js';
import { wordsFor } from '../../support/words.js';

const damier = await load();
const ALL = Object.keys(VARIANTS);
const SPEAKERS = LANGUAGES.map(wordsFor);
const english = (variant) => wordsOf(wordsFor('en'), variant);

function assertWorded(variant, tell, expected) {
  assert.match(tell(english(variant)), expected);
  for (const t of SPEAKERS) assert.doesNotMatch(tell(wordsOf(t, variant)), /undefined|NaN|^$/);
}

// prettier-ignore
const REFUSALS = [
  ['english', 'W:W18:B22,1', '18x25', /^A man only captures forward\.$/],
  ['spanish', 'W:W14:B32', '14-10', /^A man never moves backward\.$/],
  ['brazilian', 'W:Wd4:Bh8', 'd4-c3', /except to capture/],
  ['english', 'W:WK29:B1', '29-18', /^A king moves one square/],
  ['italian', 'W:W22:BK18', '22x13', /^A man may not take a king\.$/],
  ['italian', 'W:W21,K24:B18,20', '21x14', /the king must take/],
  ['spanish', 'W:W1,4:B5,K7', '1x10', /takes the most kings/],
  ['italian', 'W:WK29,K32:BK26,18,28,K20', '32x16', /takes a king soonest/],
  ['frisian', 'W:W46,50:B41,K44', '46x37', /what is worth most/],
  ['frisian', 'W:W33:B1', '33-23', /only a capture may also go straight/],
  ['frisian', 'W:WK46,50:B1:+0+346', '46-41', /three times in a row/],
  ['frisian', 'W:WK46,50:B1:+0+346', [46], /three times in a row/],
  ['russian', 'W:Wa1,g1:Bb2,d4,f2', 'a1xc3', /it must go on, and end on e5\.$/],
  ['russian', 'W:Wa1,h4,h2:Bb2,d4,g5', 'h2-g3', /the man on (h4|a1) or the man on (h4|a1) must capture\.$/],
  ['brazilian', 'W:Wa1,g1:Bb2,d4,f2', 'g1xe3', /^The capture is not over|2 with the man on a1/],
  ['brazilian', undefined, 'c4-d5', /^Type the first square and the last: c3-d4 or c3 d4\.$/],
  ['russian', undefined, 'd4-e5', /^There is no piece on d4\.$/],
  ['english', undefined, '40-35', /from 1 to 32: 11-15/],
];

for (const [variant, fen, move, expected] of REFUSALS) {
  test(`${variant} explains ${move} in ${fen}`, () => {
    const referee = new Referee(new GameTree(damier, { variant, fen }).root);
    const { remark } = Array.isArray(move)
      ? referee.rulingOn({ type: 'refusal', path: move })
      : referee.check(move);
    assertWorded(variant, remark.tell, expected);
  });
}

test('an ending is told by the variant’s own rule', () => {
  const ends = (variant, game, expected) =>
    assertWorded(
      variant,
      (t) =>
        Object.values(
          describeOutcome(new GameTree(damier, { variant, ...game }).state.outcome, t),
        ).join(': '),
      expected,
    );
  const shuffle = (moves, times) => Array(times).fill(moves.split(' ')).flat();
  ends('losing', { fen: 'W:W32:B28', moves: ['32x23'] }, /^Black wins: Black has no pieces left/);
  ends(
    'breakthrough',
    { fen: 'W:W7:B20', moves: ['7-1'] },
    /^White wins: White made the first king/,
  );
  ends('italian', { fen: 'W:WK32:BK1', moves: shuffle('32-28 1-5 28-32 5-1', 3) }, /four times/);
  ends(
    'frisian',
    { fen: 'W:WK47:BK4', moves: ['47-41', '4-9', '41-47', '9-4'] },
    /the 2 moves each/,
  );
  assertWorded(
    'pool',
    (t) => describeOutcome({ winner: null, reason: 'king-moves' }, t).reason,
    /^30 moves each/,
  );
});

test('the board’s geometry agrees with the core’s moves', () => {
  for (const variant of ALL) {
    for (const side of SIDES)
      for (const square of squaresIn(variant))
        assert.equal(squareAt(cellOf(square, side, variant), side, variant), square);
    const game = damier.game({ variant });
    game.play(english(variant)('game.field.placeholder').split(' ')[1]);
    for (let ply = 0; ply < 200 && !game.outcome; ply++) {
      const { legal } = game;
      const { path, captures, text } = game.play(legal[(ply * 7) % legal.length]);
      const crossed = path.slice(1).flatMap((to, hop) => between(path[hop], to, variant));
      assert.ok(
        captures.every((square) => crossed.includes(square)),
        `${variant} ${text}`,
      );
    }
  }
});

test('a handicap comes off the front row of any board', () => {
  const fenOf = (variant, handicap) => newGame({ ...firstGame(variant), handicap }).game.fen;
  assert.equal(fenOf('english', 4), 'B:W25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12');
  assert.equal(fenOf('spanish', -4), 'W:W1,2,3,4,5,6,7,8:B21,22,23,24,25,26,27,28,29,30,31,32');
  assert.equal(fenOf('frysk', 2), 'W:W46,47,48,49,50:B3,4,5');
});

test('the editor reads lettered squares, and never takes d4 for a king', () => {
  const read = (text) => readSquares(text, undefined, 'russian');
  assert.deepEqual(read('a1, D4 Kh8 Dd2 с3 kings b8').list, '29,18,K4,K26,22,K1');
  assert.equal(read('a1 a2').stray, 'a2');
  assert.equal(read('a1-c3').stray, 'a1-c3');
});
