import assert from 'node:assert/strict';
import { test } from 'node:test';
import { diagram, load } from '../../dist/damier.js';
import { readFen, writeFen } from '../../web/board/fen.js';

const damier = await load();
const { variants } = damier.call({ op: 'info' });

let seed = 5;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (list) => list[below(list.length)];

test('a game keeps its variant through toJSON, which leaves out the default', () => {
  const game = damier.game({ variant: 'russian', fen: 'W:Wc3:Bh8' });
  assert.equal(game.play('cd4').text, 'c3-d4');
  assert.deepEqual(game.toJSON(), { variant: 'russian', fen: 'W:W22:B4', moves: ['c3-d4'] });
  assert.equal(damier.game(game.toJSON()).play('4-8').text, 'h8-g7');
  assert.deepEqual(Object.keys(damier.game({ variant: 'international' }).toJSON()), [
    'fen',
    'moves',
  ]);
});

test('what a variant lacks is refused by name', async () => {
  const game = damier.game({ variant: 'pool', fen: 'W:WK1:BK30' });
  const refusal = { code: 'bad-request', message: /pool/ };
  await assert.rejects(damier.solve(game.toJSON()), refusal);
  for (const use of [damier.game, (options) => diagram('W:W:B', options)])
    assert.throws(() => use({ variant: 'constructor' }), {
      code: 'bad-request',
      message: /there are.*frysk/,
    });
});

test('a game, which tells the core its recent moves only, ends as the whole record does', () => {
  const crowned = { 8: 'W:WK29,K30,31:BK3,K4,2', 10: 'W:WK46,K47,48:BK3,K4,2' };
  const reasons = new Set();
  for (const { name: variant, size, fen } of variants) {
    for (const start of variant === 'breakthrough' ? [fen] : [fen, crowned[size]]) {
      const game = damier.game({
        variant,
        fen: variant === 'spanish' ? start.replace('31:', '9:').replace(/4,2$/, '4,20') : start,
      });
      for (let ply = 0; ply < 200 && !game.outcome; ply++) {
        // Moves that give nothing away make the long counts run.
        for (let tries = 8; tries > 0; tries--) {
          game.play(pick(game.legal));
          if (tries === 1 || !game.legal[0]?.captures.length) break;
          game.undo();
        }
        const { outcome, legal } = damier.call({ op: 'state', ...game.toJSON() });
        assert.deepEqual([game.outcome, game.legal], [outcome, legal], variant);
      }
      reasons.add(game.outcome?.reason);
    }
  }
  for (const reason of ['king-moves', 'breakthrough']) assert.ok(reasons.has(reason), reason);
});

/** Plays king moves to new positions, none of which allows a capture. */
function wander(game, plies) {
  const seen = new Set([game.fen]);
  while (game.history.length < plies) {
    game.play(pick(game.legal));
    if (seen.has(game.fen) || game.legal[0].captures.length) game.undo();
    seen.add(game.fen);
  }
}

test('the 40 moves of English are counted in full', () => {
  const game = damier.game({ variant: 'english', fen: 'W:WK29,K30,K31:BK2,K3,K4' });
  wander(game, 79);
  assert.equal(game.outcome, null);
  wander(game, 80);
  assert.equal(game.outcome.reason, 'king-moves');
});

test('losing draughts sees a repetition however far back', () => {
  const game = damier.game({ variant: 'losing', fen: 'W:WK50:BK2' });
  const play = (moves) => moves.split(' ').forEach((move) => game.play(move));
  play('50-45 2-8 45-50 8-2 50-44 2-8');
  for (let round = 0; round < 15; round++) play('44-49 8-3 49-44 3-8');
  play('44-50 8-2');
  assert.equal(game.outcome.reason, 'repetition');
});

test('a diagram draws the board of its variant', () => {
  const labelsOf = (svg) =>
    Object.fromEntries(
      [...svg.matchAll(/<text x="(\d+)" y="(\d+)"[^>]*>(\w+)/g)].map(([, x, y, label]) => [
        label,
        `${Math.floor(x / 100)},${Math.floor(y / 100)}`,
      ]),
    );
  const corners = {
    english: { 1: '1,0', 32: '6,7' },
    italian: { 1: '0,0', 32: '7,7' },
    spanish: { 1: '7,7', 32: '0,0' },
    frisian: { 1: '1,0', 50: '8,9' },
  };
  for (const [variant, places] of Object.entries(corners)) {
    const labels = labelsOf(diagram('W:WK1:BK32', { variant }));
    assert.equal(Object.keys(labels).length, variant === 'frisian' ? 50 : 32);
    assert.deepEqual({ ...labels, ...places }, labels, variant);
  }
  const variant = 'russian';
  const edgeOf = (orientation) =>
    diagram('W:W:B', { variant, orientation })
      .match(/(?<=>)\w(?=<\/text)/g)
      .join('');
  assert.deepEqual(['white', 'black'].map(edgeOf), ['a8b7c6d5e4f3g2h1', 'h1g2f3e4d5c6b7a8']);
  assert.match(diagram('W:Wa1:B', { variant, marks: 'R29' }), /translate\(0 700\)/);
  assert.match(diagram('W:W:B', { variant, marks: 'R29' }), /d="M3 750a/);
  assert.throws(() => diagram('W:W33:B', { variant }), { reason: 'square-out-of-range' });
  assert.throws(() => diagram('W:W:B', { variant, marks: 'R33' }), { code: 'bad-request' });
});

test('the diagrams read a FEN as the core does, in every variant', () => {
  const fens = [
    'W:Wa1,Kc3:Bb8,h6',
    'B:WKb1,d3-f3:Bс8',
    '?:WK3,20:B14',
    'W:W21-32:B1-12',
    'W:W19,K28:B17:+0+228',
  ];
  const parts = [...'aBhKW0149:,- е', '', ''];
  for (const { name: variant } of variants) {
    for (let round = 0; round < 500; round++) {
      const whole = pick(fens);
      const at = below(whole.split(':+')[0].length);
      const fen = whole.slice(0, at) + pick(parts) + whole.slice(at + below(2));
      const { error, fen: written } = damier.call({ op: 'state', variant, fen });
      // A diagram does not show which king has been moving.
      if (error?.reason === 'bad-king-run') continue;
      if (error)
        assert.throws(() => readFen(fen, variant), { reason: error.reason }, `${variant} ${fen}`);
      else
        assert.equal(writeFen(readFen(fen, variant)), written.split(':+')[0], `${variant} ${fen}`);
    }
  }
});
