import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { placeOf, plyAt } from '../../../web/model/lines.js';
import { clockOf, nameOf, proseOf, reworded, withVerdict } from '../../../web/model/notes.js';
import { describeTags } from '../../../web/model/tags.js';
import { GameTree } from '../../../web/model/tree.js';

const damier = await load();
const open = (text) => new GameTree(damier, damier.readPdn(text)[0]);
const write = (tree) => damier.call({ op: 'pdn.write', games: [tree.toJSON()] }).text;
const addLine = (tree, from, moves) => tree.add(from.follow(moves));
const setComment = (tree, node, text) =>
  tree.annotate(node, { comment: reworded(node.comment, text) });
const setVerdict = (tree, node, nag) => tree.annotate(node, { nags: withVerdict(node.nags, nag) });
const texts = (nodes) =>
  nodes
    .map(({ move }) => move?.text)
    .filter(Boolean)
    .join(' ');

const ANNOTATED = `[White "White"] [Result "1-1"] {Preface}
  1. 32-28! {[%clk 0:04:31] Solid} (1. 33-29 19-23 (1... 17-22 {Sharp}) 2. 35-30) (1. 31-27)
  19-23 $14 2. 28x19 14x23 /FEN "W:W31:B19"/ 31-27 *`;

test('a tree gives back all that was read', () => {
  const { tags, fen, moves, result, comment } = damier.readPdn(ANNOTATED)[0];
  assert.deepEqual(open(ANNOTATED).toJSON(), { tags, fen, moves, result, comment });
  assert.equal(moves[0].variations.length, 2);
  assert.equal(moves[4].setup, 'W:W31:B19');
});

test('steps follow a line, and go sideways between the moves of one position', () => {
  const tree = open(ANNOTATED);
  const after = (...steps) => {
    for (const step of steps) tree.goTo(tree.goal(step) ?? tree.current);
    return nameOf(tree.current).replace('\u00a0', ' ');
  };
  assert.equal(after('previous', 'next'), '1. 32-28');
  assert.equal(after('below', 'below', 'below'), '1. 31-27');
  assert.equal(after('above', 'next'), '1… 19-23');
  assert.equal(after('last'), '2. 35-30');
  assert.equal(tree.goal('next'), null);
  assert.equal(after('first', 'last'), '3. 31-27');
});

test('an illegal move, in a variation too, is refused and changes nothing', () => {
  const moves = [{ text: '32-28', variations: [[{ text: '32-22' }]] }];
  assert.throws(() => new GameTree(damier, { moves }), { code: 'illegal-move' });
  const tree = open('32-28');
  assert.throws(() => addLine(tree, tree.root, ['33-29', '19-19']), { index: 1 });
  assert.equal(tree.root.children.length, 1);
});

test('a line is added where it leaves the moves that are there', () => {
  const tree = open('32-28 19-23 28x19 14x23');
  const line = addLine(tree, tree.root, ['32 28', '18-23', '33-29']);
  assert.equal(line[0], tree.mainLine[1]);
  assert.equal(texts(line[0].children), '19-23 18-23');
  assert.equal(texts(tree.mainLine), '32-28 19-23 28x19 14x23');
});

test('an aside never lengthens the game, and is added once', () => {
  const tree = open('32-28 19-23');
  const add = () => tree.add(tree.root.follow(['32-28', '19-23', '28x19']), true);
  assert.equal(texts(add()), '32-28 19-23 28x19');
  assert.equal(add().at(-1), add().at(-1));
  assert.match(write(tree), /1\. 32-28 19-23 \(1\.\.\. 19-23 2\. 28x19\) \*/);
});

test('promotion climbs one level at a time, and deletion moves the reader back', () => {
  const tree = open(ANNOTATED);
  const sharp = plyAt(tree.root, [1, 1]);
  tree.goTo(sharp);
  tree.promote(sharp);
  assert.deepEqual(placeOf(sharp), [1, 0]);
  tree.promote(sharp);
  assert.equal(texts(tree.mainLine), '33-29 17-22');
  tree.remove(sharp.parent);
  assert.equal(tree.current, tree.root);
  assert.equal(texts(tree.root.children), '32-28 31-27');
});

test('a new comment keeps the clock, and a new verdict the other annotations', () => {
  const tree = open(ANNOTATED);
  const [, first, second] = tree.mainLine;
  setComment(tree, first, ' Classical ');
  setVerdict(tree, first, 0);
  setVerdict(tree, second, 6);
  assert.deepEqual([proseOf(first.comment), clockOf(first)], ['Classical', '04:31']);
  assert.deepEqual([first.nags, second.nags], [[], [6, 14]]);
});

test('variations stop at the depth that PDN can carry', () => {
  const tree = new GameTree(damier, { fen: 'W:WK50:BK1' });
  const { variationDepth } = damier.call({ op: 'info' }).limits;
  const round = ['50-44', '1-7', '44-50', '7-1'];
  const other = ['50-39', '1-12', '44-49', '7-2'];
  let node = tree.root;
  const deepen = (ply) => {
    addLine(tree, node, [other[ply % 4]]);
    [node] = addLine(tree, node, [round[ply % 4]]);
  };
  for (let ply = 0; ply < variationDepth; ply++) deepen(ply);
  assert.throws(() => deepen(variationDepth), { code: 'too-large' });
  assert.deepEqual(open(write(tree)).toJSON().moves, tree.toJSON().moves);
});

test('the longest game does not overflow the stack', () => {
  const moves = Array(2500)
    .fill(['50-44', '1-7', '44-50', '7-1'])
    .flat()
    .map((text) => ({ text }));
  const tree = new GameTree(damier, { fen: 'W:WK50:BK1', moves });
  assert.deepEqual(tree.toJSON().moves, moves);
  assert.throws(() => addLine(tree, tree.mainLine.at(-1), ['50-44']), {
    code: 'too-large',
  });
});

test('random edits survive export and import', () => {
  let seed = 7;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const all = (node) =>
    node.line().flatMap((step) => [step, ...step.children.slice(1).flatMap(all)]);
  const tree = open(ANNOTATED);
  const grow = (node) => {
    const { legal } = damier.call({ op: 'state', fen: node.fen });
    if (legal.length > 0) addLine(tree, node, [pick(legal)]);
  };
  const changes = [
    ...Array(5).fill(grow),
    (node) => tree.promote(node),
    (node) => node.index > 3 && tree.remove(node),
    (node) => setComment(tree, node, pick(['', 'é "(x)" <b>', '1. 32-28 * [Event]', 'a\nb'])),
    (node) => node.move && setVerdict(tree, node, pick([0, 1, 4])),
  ];
  for (let round = 0; round < 300; round++) {
    pick(changes)(pick(all(tree.root)));
    const { moves, comment } = tree.toJSON();
    const read = open(write(tree)).toJSON();
    assert.deepEqual([read.moves, read.comment], [moves, comment], `round ${round}`);
  }
  assert.ok(all(tree.root).length > 50);
});

test('unknown tags are left out of a heading', () => {
  const tags = { White: 'White', Black: '?', Event: '?', Site: 'Club', Date: '2024.??.??' };
  assert.deepEqual(describeTags(tags), { players: 'White – ?', details: 'Club, 2024' });
  assert.deepEqual(describeTags({ Date: '????.??.??' }), { players: '', details: '' });
});

test('edits are undone one by one, and typing as one', () => {
  const tree = open(ANNOTATED);
  const stood = [];
  const sharp = plyAt(tree.root, [1, 1]);
  const typing = () => ['a', 'ab'].map((comment) => tree.annotate(sharp, { comment }, 'comment'));
  const edits = [
    () => tree.promote(sharp.parent),
    typing,
    () => addLine(tree, tree.last, ['20-25']),
    () => tree.setDetails({ White: '' }, '2-0'),
    () => tree.remove(sharp.parent),
  ];
  for (const edit of edits) {
    stood.push(tree.toJSON());
    edit();
    assert.equal(tree.last, tree.mainLine.at(-1));
  }
  while (tree.canUndo) {
    tree.undo();
    assert.deepEqual(tree.toJSON(), stood.pop());
    assert.equal(tree.last, tree.mainLine.at(-1));
  }
  assert.deepEqual(stood, []);
});

test('a move asks the core as little in a long game as in a short one, and gets the same answer', () => {
  let seed = 3;
  let longest = 0;
  const call = (request) => {
    longest = Math.max(longest, request.moves?.length ?? 0);
    return damier.call(request);
  };
  for (const fen of [
    undefined,
    'W:WK46,K47,35,40:BK4,6',
    'W:WK46,K47,36:BK4',
    'W:WK46,K47:BK4,K5',
  ]) {
    for (let round = 0; round < 6; round++) {
      const tree = new GameTree({ call }, { fen });
      const game = damier.game(fen);
      while (tree.state.legal.length > 0 && tree.last.index < 150) {
        const { legal } = tree.state;
        const move = legal[(seed = (seed * 48271) % 2147483647) % legal.length];
        addLine(tree, tree.last, [move]);
        game.play(move);
        const whole = damier.call({ op: 'state', ...tree.last.game, routes: true, traits: true });
        assert.deepEqual(game.outcome, whole.outcome);
        // Once drawn, a game that goes on may be drawn for another reason too.
        const reason = whole.outcome?.reason === 'repetition' && tree.last.index > 50;
        assert.deepEqual(
          tree.state,
          reason ? { ...whole, outcome: { ...tree.state.outcome, winner: null } } : whole,
        );
      }
    }
  }
  assert.equal(longest, 50);
});

test('a game keeps its first number, and each move shows its own side’s clock', () => {
  const tree = open(
    '[FEN "B:W32:B1"] 41... 1-6 {[%clock W0:04:31 b0:05:00]} 42. 32-28 {[%clk w1:04:20 B0:05:00]}',
  );
  const plies = tree.mainLine.slice(1);
  assert.deepEqual(plies.map(nameOf), ['41…\u00a01-6', '42.\u00a032-28']);
  assert.deepEqual(plies.map(clockOf), ['05:00', '1:04:20']);
  assert.match(write(tree), /41\.\.\. 1-6/);
  assert.match(damier.game(tree.toJSON()).pdn(), /42\. 32-28/);
});
