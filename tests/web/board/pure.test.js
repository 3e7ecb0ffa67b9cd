// The parts of the board that need no browser, checked against the core.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { diagramSvg } from '../../../web/board/diagram.js';
import { MoveEntry } from '../../../web/board/entry.js';
import { readArrangement, readFen, writeFen } from '../../../web/board/fen.js';
import { Hand } from '../../../web/board/hand.js';

const damier = await load();

const GOOD_FENS = [
  'W:WK46-48:B1-3',
  'B:W32:B',
  'W:B07,1:W45,K3.',
  'B:W26:B20:H0:F1',
  ' w: w31, k32 : b1 ',
  '[FEN "W:W31:B1"]',
  '[FEN “W:W31–35:BK1-K3”]',
  '?:W31,:B1',
  'W:B:W28:B9',
  'Ｗ：Ｗ３１、K٤٦:B१。',
  'W:W31\u00a032:B1',
  '\u202aW:W31\u200e,32:B1\u00ad\u202c',
];
const BAD_FENS = {
  'W:W51:B1': 'square-out-of-range',
  'W:W0:B1': 'square-out-of-range',
  'W:W28:B28': 'square-twice',
  'W:W28,28:B1': 'square-twice',
  'W:W40-31:B1': 'reversed-range',
  'W:W3:B20': 'man-on-crowning-row',
  'W:W31:B48': 'man-on-crowning-row',
  'W:W30-50:B1': 'too-many-pieces',
  'X:W31:B1': 'no-turn',
  'W31:B1': 'no-turn',
  'W:W31': 'side-missing',
  'W:W31:W32': 'side-twice',
  'W:W31,<b>:B1': 'unexpected-text',
  '': 'no-turn',
};

test('the FEN reader accepts and refuses what the core does', () => {
  for (const fen of GOOD_FENS) {
    assert.equal(writeFen(readFen(fen)), damier.call({ op: 'state', fen }).fen, fen);
  }
  for (const [fen, reason] of Object.entries(BAD_FENS)) {
    assert.throws(() => readFen(fen), { code: 'bad-fen', reason }, fen);
    assert.equal(damier.call({ op: 'state', fen }).error.reason, reason, fen);
  }
});

test('and so it does, for the same reasons, on seeded texts that are nearly FEN', () => {
  let seed = 11;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (list) => list[below(list.length)];
  const parts = [
    ...'WBwbKkDHF:,-.?[]"“–  \u00a0\u200e0135９ſ：、ー۳',
    '',
    '',
    '',
    '46',
    '21-40',
    'FEN',
    'B:',
    ':H1',
  ];
  let accepted = 0;
  for (let round = 0; round < 20_000; round++) {
    let fen = pick([...GOOD_FENS, ...GOOD_FENS, ...Object.keys(BAD_FENS)]);
    for (let edits = below(2); edits >= 0; edits--) {
      const at = below(fen.length + 1);
      fen = fen.slice(0, at) + pick(parts) + fen.slice(at + below(2));
    }
    const reply = damier.call({ op: 'state', fen });
    accepted += reply.ok;
    if (reply.ok) assert.equal(writeFen(readFen(fen)), reply.fen, fen);
    else {
      const { reason, square } = reply.error;
      assert.throws(() => readFen(fen), { reason, ...(square && { square }) }, fen);
    }
  }
  assert.ok(accepted > 500 && accepted < 18_000, `${accepted} were accepted`);
});

test('a diagram stands alone, and its title stays text', () => {
  const svg = diagramSvg('W:W46:B', { title: '<script>&\0', orientation: 'black', numbers: false });
  assert.match(svg, /<title>&#60;script&#62;&#38; <\/title>/);
  assert.match(svg, /translate\(900 0\)/);
  assert.doesNotMatch(svg, /var\(|style|<text|undefined|NaN/);
});

/** Seeded positions in which kings have long captures. */
function* crowdedPositions(count) {
  let seed = 7;
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let made = 0; made < count; made++) {
    const pieces = new Map(Array.from({ length: 14 }, () => [1 + random(50), 'B']));
    pieces.set(1 + random(50), 'W').set(6 + random(45), 'w');
    yield writeFen({ variant: 'international', turn: 'white', pieces });
  }
}

test('every route of every move can be entered, hop by hop and at the table', () => {
  let detours = 0;
  for (const fen of crowdedPositions(300)) {
    const { legal } = damier.call({ op: 'state', fen, routes: true });
    for (const [move, route] of legal.flatMap((one) => one.routes.map((path) => [one, path]))) {
      const entry = new MoveEntry(readArrangement(fen), legal);
      const entered = route.map((square) => entry.press(square)).at(-1).move;
      assert.equal(entered?.text, move.text, `${fen} ${route}`);
      assert.deepEqual(
        entered.captures,
        damier.call({ op: 'state', fen, path: route }).fits[0].captures,
      );

      const hand = new Hand(readArrangement(fen), [...legal]);
      for (const square of [...route, ...entered.captures]) hand.press(square);
      const verdict = damier.call({ op: 'judge', fen, ...hand.endTurn().attempt });
      assert.equal(verdict.move?.text, move.text, `${fen} ${route} at the table`);
      detours += Number(move.routes.length > 1);
    }
  }
  assert.ok(detours > 50);
});

test('before End turn, a tap that may be the reply removes no piece', () => {
  const fen = 'W:W28,33,45:B13,14,23';
  const { legal } = damier.call({ op: 'state', fen, routes: true });
  const after = (...squares) => {
    const hand = new Hand(readArrangement(fen), legal);
    const last = [28, 19, ...squares].map((square) => hand.press(square)).at(-1);
    return { hand, last };
  };
  const attempt = { path: [28, 19], removed: [23], touched: 28 };
  for (const taps of [
    [23, 14, 13, 24],
    [23, 13, 14, 23],
    [23, 14, 13, 14, 23],
    [14, 23, 13, 24],
    [23, 33, 13, 24],
  ]) {
    assert.deepEqual(
      after(...taps).last,
      { type: 'turn', attempt, next: taps.slice(-2) },
      `${taps}`,
    );
  }
  assert.deepEqual(after(23, 14).hand.grab(13), { type: 'turn', attempt, next: [13] });
  assert.deepEqual(after(23, 14).hand.endTurn().attempt.removed, [23, 14]);
});
