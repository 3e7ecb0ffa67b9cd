// `review` and `diagram`, as the package gives them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DamierError, diagram, load } from '../../dist/damier.js';
import { Review } from '../../web/model/review/review.js';
import { GameTree } from '../../web/model/tree.js';

const damier = await load();
const [MAZETTE] = damier.readPdn('1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *');

test('a review finds what the page’s finds, in each form of a game', async () => {
  const shares = [];
  const { scores, mistakes } = await damier.review(MAZETTE, {
    onProgress: (done) => shares.push(done),
  });
  const page = new Review(new GameTree(damier, MAZETTE), {}, () => {});
  await page.run();
  assert.deepEqual(
    scores,
    page.line.map(({ index }) => page.scoreAt(index)),
  );
  assert.deepEqual(
    mistakes.map(({ index, grade }) => [index + 1, grade]),
    page.mistakes.map(({ ply, grade }) => [ply.index, grade]),
  );
  const [{ index, side, move, refutation }] = mistakes;
  assert.deepEqual([index, side, move.text, refutation[1]], [2, 'white', '37-32', '23-29']);
  assert.deepEqual(
    shares,
    [...shares].sort((a, b) => a - b),
  );
  assert.equal(shares.indexOf(1), shares.length - 1);

  const game = damier.game({ moves: ['32-28'] });
  assert.deepEqual(await damier.review(game), await damier.review(game.toJSON()));
  assert.equal(await load(), damier);
});

test('a review stops when it is told to, and refuses what is no game', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(damier.review(MAZETTE, options), { name: 'AbortError' });
  await assert.rejects(damier.review({ moves: ['32-23'] }), { code: 'illegal-move' });
  for (const wrong of [undefined, '1. 32-28', [MAZETTE]])
    await assert.rejects(damier.review(wrong), { code: 'bad-request' });
});

test('a diagram has its marks, its side and its numbers, or says what is wrong', () => {
  const svg = diagram('W:W28:B23', { marks: 'G2819,r23' });
  assert.match(svg, /^<svg xmlns/);
  assert.deepEqual(svg.match(/(?<=data-mark=")\w+/g), ['R23', 'G2819']);
  assert.equal(diagram('W:W28:B23', { marks: ['G2819', 'R23'] }), svg);
  assert.match(svg, />50<\/text>/);
  assert.doesNotMatch(diagram('W:W28:B23', { numbers: false }), /<text/);
  assert.match(diagram('W:W46:B'), /translate\(0 900\)/);
  assert.match(diagram('W:W46:B', { orientation: 'black' }), /translate\(900 0\)/);

  for (const [code, ...wrong] of [
    ['bad-fen', 'W:W51:B1'],
    ['bad-request', undefined],
    ['bad-request', 'W:W28:B23', { marks: 'G2851' }],
    ['bad-request', 'W:W28:B23', { orientation: 'left' }],
  ]) {
    assert.throws(
      () => diagram(...wrong),
      (error) => error instanceof DamierError && error.code === code,
    );
  }
});
