import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import * as edit from '../../../web/game/record-edit.js';
import { clockOf, describeTags, nameOf, proseOf } from '../../../web/game/record-notes.js';
import { GameRecord, lineFrom } from '../../../web/game/record.js';

const damier = await load();
const open = (text) => new GameRecord(damier, damier.readPdn(text)[0]);
const write = (record) => damier.call({ op: 'pdn.write', games: [edit.toGame(record)] }).text;
const texts = (nodes) =>
  nodes
    .map(({ move }) => move?.text)
    .filter(Boolean)
    .join(' ');

const ANNOTATED = `[White "White"] [Result "1-1"] {Preface}
  1. 32-28! {[%clk 0:04:31] Solid} (1. 33-29 19-23 (1... 17-22 {Sharp}) 2. 35-30) (1. 31-27)
  19-23 $14 2. 28x19 14x23 /FEN "W:W31:B19"/ 31-27 *`;

test('a record gives back all that was read', () => {
  const { tags, fen, moves, result, comment } = damier.readPdn(ANNOTATED)[0];
  assert.deepEqual(edit.toGame(open(ANNOTATED)), { tags, fen, moves, result, comment });
  assert.equal(moves[0].variations.length, 2);
  assert.equal(moves[4].setup, 'W:W31:B19');
});

test('steps follow a line, and go sideways between the moves of one position', () => {
  const record = open(ANNOTATED);
  const after = (...steps) => {
    for (const step of steps) record.step(step);
    return nameOf(record.current).replace('\u00a0', ' ');
  };
  assert.equal(after('previous', 'next'), '1. 32-28');
  assert.equal(after('below', 'below', 'below'), '1. 31-27');
  assert.equal(after('above', 'next'), '1… 19-23');
  assert.equal(after('last'), '2. 35-30');
  assert.equal(record.goal('next'), null);
  assert.equal(after('first', 'last'), '3. 31-27');
});

test('an illegal move, in a variation too, is refused and changes nothing', () => {
  const moves = [{ text: '32-28', variations: [[{ text: '32-22' }]] }];
  assert.throws(() => new GameRecord(damier, { moves }), { code: 'illegal-move' });
  const record = open('32-28');
  assert.throws(() => edit.addLine(record, record.root, ['33-29', '19-19']), { index: 1 });
  assert.equal(record.root.children.length, 1);
});

test('a line is added where it leaves the moves that are there', () => {
  const record = open('32-28 19-23 28x19 14x23');
  const line = edit.addLine(record, record.root, ['32 28', '18-23', '33-29']);
  assert.equal(line[0], record.mainLine[1]);
  assert.equal(texts(line[0].children), '19-23 18-23');
  assert.equal(texts(record.mainLine), '32-28 19-23 28x19 14x23');
});

test('an aside never lengthens the game, and is added once', () => {
  const record = open('32-28 19-23');
  const add = () => edit.addAside(record, record.root, ['32-28', '19-23', '28x19']);
  assert.equal(texts(add()), '32-28 19-23 28x19');
  assert.equal(add().at(-1), add().at(-1));
  assert.match(write(record), /1\. 32-28 19-23 \(1\.\.\. 19-23 2\. 28x19\) \*/);
});

test('promotion climbs one level at a time, and deletion moves the reader back', () => {
  const record = open(ANNOTATED);
  const sharp = edit.nodeAt(record, [1, 1]);
  record.goTo(sharp);
  edit.promote(record, sharp);
  assert.deepEqual(edit.placeOf(sharp), [1, 0]);
  edit.promote(record, sharp);
  assert.equal(texts(record.mainLine), '33-29 17-22');
  edit.remove(record, sharp.parent);
  assert.equal(record.current, record.root);
  assert.equal(texts(record.root.children), '32-28 31-27');
});

test('a new comment keeps the clock, and a new verdict the other annotations', () => {
  const record = open(ANNOTATED);
  const [, first, second] = record.mainLine;
  edit.setComment(record, first, ' Classical ');
  edit.setVerdict(record, first, 0);
  edit.setVerdict(record, second, 6);
  assert.deepEqual([proseOf(first.comment), clockOf(first)], ['Classical', '04:31']);
  assert.deepEqual([first.nags, second.nags], [[], [6, 14]]);
});

test('variations stop at the depth that PDN can carry', () => {
  const record = new GameRecord(damier, { fen: 'W:WK50:BK1' });
  const { variationDepth } = damier.call({ op: 'info' }).limits;
  const round = ['50-44', '1-7', '44-50', '7-1'];
  const other = ['50-39', '1-12', '44-49', '7-2'];
  let node = record.root;
  const deepen = (ply) => {
    edit.addLine(record, node, [other[ply % 4]]);
    [node] = edit.addLine(record, node, [round[ply % 4]]);
  };
  for (let ply = 0; ply < variationDepth; ply++) deepen(ply);
  assert.throws(() => deepen(variationDepth), { code: 'too-large' });
  assert.deepEqual(edit.toGame(open(write(record))).moves, edit.toGame(record).moves);
});

test('the longest game does not overflow the stack', () => {
  const moves = Array(2500)
    .fill(['50-44', '1-7', '44-50', '7-1'])
    .flat()
    .map((text) => ({ text }));
  const record = new GameRecord(damier, { fen: 'W:WK50:BK1', moves });
  assert.deepEqual(edit.toGame(record).moves, moves);
  assert.throws(() => edit.addLine(record, record.mainLine.at(-1), ['50-44']), {
    code: 'too-large',
  });
});

test('random edits survive export and import', () => {
  let seed = 7;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const all = (node) =>
    lineFrom(node).flatMap((step) => [step, ...step.children.slice(1).flatMap(all)]);
  const record = open(ANNOTATED);
  const grow = (node) => {
    const { legal } = damier.call({ op: 'state', fen: node.fen });
    if (legal.length > 0) edit.addLine(record, node, [pick(legal)]);
  };
  const changes = [
    ...Array(5).fill(grow),
    (node) => edit.promote(record, node),
    (node) => node.ply > 3 && edit.remove(record, node),
    (node) =>
      edit.setComment(record, node, pick(['', 'é "(x)" <b>', '1. 32-28 * [Event]', 'a\nb'])),
    (node) => node.move && edit.setVerdict(record, node, pick([0, 1, 4])),
  ];
  for (let round = 0; round < 300; round++) {
    pick(changes)(pick(all(record.root)));
    const { moves, comment } = edit.toGame(record);
    const read = edit.toGame(open(write(record)));
    assert.deepEqual([read.moves, read.comment], [moves, comment], `round ${round}`);
  }
  assert.ok(all(record.root).length > 50);
});

test('unknown tags are left out of a heading', () => {
  const tags = { White: 'White', Black: '?', Event: '?', Site: 'Club', Date: '2024.??.??' };
  assert.deepEqual(describeTags(tags), { players: 'White – ?', details: 'Club, 2024' });
  assert.deepEqual(describeTags({ Date: '????.??.??' }), { players: '', details: '' });
});
