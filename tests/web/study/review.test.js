import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { lastLoss } from '../../../web/app/screens/review/last-loss.js';
import { signsOf, verdictsOf } from '../../../web/model/notes.js';
import { Review } from '../../../web/model/review/review.js';
import { GameTree } from '../../../web/model/tree.js';
import { wordsFor } from '../../support/words.js';

const damier = await load();
const open = (text) => new GameTree(damier, damier.readPdn(text)[0]);
const texts = (nodes) =>
  nodes
    .slice(1)
    .map(({ move }) => move.text)
    .join(' ');

const TRAP = '32-28 18-23 37-32';
const COMBINATION = '23-29 34x23 17-22 28x17 19x26';

async function reviewed(text) {
  const review = new Review(open(text), {}, () => {});
  await review.run();
  assert.equal(review.status, 'done');
  review.showAll();
  return review;
}

test('the beginner’s trap is marked, and the forced moves after it are not', async () => {
  const { mistakes, line } = await reviewed(`${TRAP} ${COMBINATION}`);
  const [{ ply, kind, refutation, lines }] = mistakes;
  assert.deepEqual([ply.index, kind, refutation.sacrifice], [3, 'allowed', true]);
  assert.ok(refutation.pieces <= -2);
  assert.match(texts(lines.refutation), /^37-32 23-29/);
  assert.notEqual(lines.better[1], ply);
  assert.deepEqual([line[3].nags, line[7].nags], [[4], []]);
});

test('`?!` may be praise: it is not called a fault, and no review writes it', () => {
  const [doubtful] = open('1. 32-28?!').root.children;
  assert.deepEqual(verdictsOf(doubtful, wordsFor('en')), ['Looks weak, may be strong']);
  const tree = open('1. 32-28');
  const evaluations = [0, -35].map((score) => ({ score, pv: [], nodes: 1 }));
  const { mistakes } = new Review(tree, { evaluations, status: 'done' }, () => {});
  assert.deepEqual([mistakes[0].grade, signsOf(tree.last)], ['inaccuracy', '?']);
});

test('a combination that was not played is shown as missed', async () => {
  const { mistakes } = await reviewed(`${TRAP} 12-18`);
  const { kind, better, lines } = mistakes.find(({ ply }) => ply.index === 4);
  assert.deepEqual([kind, better.sacrifice], ['missed', true]);
  assert.match(texts(lines.better), /^23-29/);
});

test('the answer to a last move does not lengthen the game, nor is its own verdict changed', async () => {
  const { tree, mistakes } = await reviewed(`${TRAP}!? 0-2`);
  assert.equal(texts(tree.mainLine), TRAP);
  assert.deepEqual(tree.mainLine[3].nags, [5]);
  assert.match(texts(mistakes[0].lines.refutation), /^37-32 23-29/);
});

test('a review that is stopped in any round resumes, and ends as one that never was', async () => {
  const whole = await reviewed(TRAP);
  for (const stopAt of [3, 6]) {
    const shares = [];
    const review = new Review(open(TRAP), {}, () => {
      if (shares.push(review.progress) === stopAt) review.stop();
    });
    await review.run();
    assert.deepEqual([review.status, review.mistakes], ['stopped', []]);
    assert.equal(review.evaluations.filter(Boolean).length, Math.min(stopAt - 1, 4));
    await review.run();
    assert.deepEqual(review.evaluations, whole.evaluations);
    assert.deepEqual(
      shares,
      [...shares].sort((a, b) => a - b),
    );
    assert.equal(review.status, 'done');
  }
});

test('setups, a lost end and a drawn end are evaluated', async () => {
  const lost = await reviewed('32-28 /FEN "W:W28:B23"/ 28x19');
  assert.ok(lost.scoreAt(2) > 9000);
  assert.deepEqual(lost.mistakes, []);
  const drawn = await reviewed(`[FEN "W:WK50,35,40,45:BK2"] ${'50-44 2-7 44-50 7-2 '.repeat(2)}`);
  assert.equal(drawn.scoreAt(8), 0);
});

test('a stored review opens as it was, and one that is damaged is made again', async () => {
  const { evaluations, judgement } = await reviewed(`${TRAP} ${COMBINATION}`);
  const reopen = (evaluations) =>
    new Review(open(`${TRAP} ${COMBINATION}`), { evaluations, status: 'done' }, () => {});
  const again = reopen(JSON.parse(JSON.stringify(evaluations)));
  assert.deepEqual([again.status, again.judgement], ['done', judgement]);
  assert.equal(reopen([{ score: 'x' }, 7, ...evaluations.slice(2)]).status, 'running');
});

test('a line is played on through a pending capture, and cut once its point is made', () => {
  const { last } = open(TRAP);
  const moves = COMBINATION.split(' ');
  const whole = {
    moves: [...moves, '41-37', '11x22'],
    pieces: 2,
    material: 2,
    sacrifice: true,
  };
  assert.deepEqual(last.playOut([...whole.moves, '33-28', '22x33', '39x28']), {
    ok: true,
    ...whole,
  });
  assert.deepEqual(last.playOut(moves.slice(0, 3)).moves, moves);
});

test('the last loss begins at the loser’s last free move', () => {
  const { mainLine } = open(`${TRAP} ${COMBINATION} 41-37`);
  assert.equal(texts(lastLoss(mainLine, 'white')), `37-32 ${COMBINATION}`);
  assert.deepEqual(lastLoss(open(TRAP).mainLine, 'white'), []);
  assert.equal(texts(lastLoss(open('[FEN "B:W28,38,50:B23"] 23x43').mainLine, 'white')), '23x43');
});

test('a game that ends inside the refutation does not get its last move as a variation', async () => {
  const { tree, mistakes } = await reviewed(`${TRAP} ${COMBINATION}`);
  assert.deepEqual(tree.last.parent.children, [tree.last]);
  assert.equal(mistakes[0].lines.refutation.at(-1), tree.last);
});
