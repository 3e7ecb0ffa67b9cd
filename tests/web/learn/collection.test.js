// Replays every puzzle through the core. That no other move will do is the miner's work: it depends
// on the evaluation, so tests/bench/puzzles.js audits it.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { unwrap } from '../../../wasm/error.js';
import { VARIANTS } from '../../../wasm/variants.js';
import { aimOf, GRADES, solutionOf } from '../../../web/app/screens/puzzles/collection.js';
import { packPuzzles, puzzleFileOf } from '../../../ci/web/puzzles.js';
import { unpackPuzzles } from '../../../web/app/screens/puzzles/packing.js';
import { weakestThemes, withTheme } from '../../../web/app/screens/puzzles/themes.js';
import { readFen } from '../../../web/board/fen.js';
import { hasPuzzles, MEANS, SHOTS, THEMES } from '../../../web/model/themes.js';
import { sampleOf } from '../../support/sample.js';
import { cataloguesOf } from '../../support/words.js';
import { damier, FURTHER, grades, gradesOf, pdnOf } from './puzzles.js';

const puzzles = grades.flat();
function lead(fen, { variant, side }) {
  const king = VARIANTS[variant].shortKings ? 1 : 3;
  const worth = { w: 1, W: king, b: -1, B: -king };
  const pieces = [...readFen(fen, variant).pieces.values()];
  return pieces.reduce((sum, piece) => sum + worth[piece], 0) * (side === 'white' ? 1 : -1);
}
const state = (request) => unwrap(damier.call({ op: 'state', ...request }));
const takes = ({ captures }) => captures.length > 0;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('the page gets what the file holds', () => {
  const packed = packPuzzles(damier, pdnOf('international'));
  assert.deepEqual(unpackPuzzles(damier, 'international', packed).grades, grades);
  assert.throws(() => packPuzzles(damier, '[Grade "1"] 1. 32-23 *'), /32-23/);
});

test('the 600 of version 1.0 keep their positions, solutions, grades and numbers', () => {
  const released = grades.flatMap((grade) => grade.slice(0, 120));
  const text = released.map(({ fen, line }) => `${fen} ${line.join(' ')}`).join('\n');
  assert.equal(
    createHash('sha256').update(text).digest('hex'),
    '0b921f73c20ab1ed7514cd6a5ee761db65f3c22ddffc02905c9bfadacd390ca6',
  );
});

test('there are 2,400 distinct puzzles, for both sides, with kings and long lines', () => {
  assert.ok(puzzles.length >= 2400, `${puzzles.length}`);
  assert.equal(new Set(puzzles.map(({ fen }) => fen)).size, puzzles.length);
  assert.ok(puzzles.filter(({ side }) => side === 'black').length >= 600);
  assert.ok(puzzles.filter(({ fen }) => fen.includes('K')).length >= 100);
  assert.ok(puzzles.filter(({ line }) => line.length >= 7).length >= 400);
});

test('the themes are those of the page, and each has twenty puzzles but the coup turc', () => {
  assert.deepEqual(Object.keys(cataloguesOf('fr').themes).sort(), [...THEMES].sort());
  for (const { fen, themes } of puzzles)
    assert.ok(
      themes.every((theme) => THEMES.includes(theme)),
      fen,
    );
  for (const theme of THEMES)
    assert.equal(withTheme(grades, theme).length >= 20, hasPuzzles(theme), theme);
  assert.ok(SHOTS.length >= 12);
});

function playThrough(collection) {
  for (const puzzle of collection) {
    const { variant, fen, line, side, themes } = puzzle;
    const start = state({ variant, fen });
    const end = state({ variant, fen, moves: line, history: true });
    assert.equal(start.turn, side, fen);
    assert.ok(start.legal.length >= 3 && !start.legal.some(takes), fen);
    assert.ok(line.length % 2 === 1 && !end.legal.some(takes), fen);
    const prepared = themes.includes('forcing') || themes.includes('quiet');
    for (let ply = 1; ply < line.length; ply += 2)
      assert.equal(takes(end.history[ply]), !(prepared && ply === 1), fen);
    const [before, after] = [lead(fen, puzzle), lead(end.fen, puzzle)];
    const aim = aimOf(puzzle);
    if (aim === 'defence') assert.ok(line.length === 1 && before === 0, fen);
    if (aim === 'rescue') assert.ok(before < 0, fen);
    if (aim === 'win')
      assert.ok(end.outcome ? end.outcome.winner === side : after > Math.max(0, before), fen);
  }
}

test('each begins with a choice, has forced replies, and does what it asks', () =>
  playThrough(puzzles));

test('the six games of 64 squares and Frisian have puzzles, and the others an empty file', async () => {
  const small = Object.keys(VARIANTS).filter((name) => VARIANTS[name].size === 8);
  assert.deepEqual([...FURTHER].sort(), [...small, 'frisian'].sort());
  const packed = JSON.parse(await puzzleFileOf('losing'));
  assert.deepEqual(unpackPuzzles(damier, 'losing', packed).grades.flat(), []);
});

for (const variant of FURTHER) {
  test(`${variant} has 300 puzzles of every grade in 6 kB, which play through`, async () => {
    const own = gradesOf(variant);
    const file = await puzzleFileOf(variant);
    assert.ok(gzipSync(file).length <= 6000, `${gzipSync(file).length} bytes`);
    assert.deepEqual(unpackPuzzles(damier, variant, JSON.parse(file)).grades, own);
    assert.ok(new Set(own.flat().map(({ fen }) => fen)).size >= 300);
    assert.ok(own.every((grade) => grade.length >= 24));
    const lengths = own.map((grade) => mean(grade.map(({ line }) => line.length)));
    assert.ok(lengths.slice(2).every((length, at) => length > lengths[at + 1]));
    const allowed = MEANS.filter((theme) => theme !== 'majority' || variant === 'brazilian');
    for (const { fen, themes } of own.flat())
      assert.ok(
        themes.every((theme) => allowed.includes(theme)),
        fen,
      );
    playThrough(own.flat());
  });
}

test('a rescue ends in an exact draw', async () => {
  const rescues = puzzles.filter((puzzle) => aimOf(puzzle) === 'rescue');
  assert.ok(rescues.length > 0);
  for (const { fen, line } of sampleOf(rescues, 8)) {
    const end = state({ fen, moves: line });
    assert.equal((await damier.solve({ fen: end.fen })).value, 'draw', fen);
  }
});

test('the grades rise, from two moves with a few men', () => {
  assert.equal(grades.length, GRADES.length);
  for (const { fen, line } of grades[0])
    assert.ok(line.length === 3 && readFen(fen).pieces.size <= 19 && !fen.includes('K'), fen);
  const lengths = grades.map((grade) => mean(grade.map(({ line }) => line.length)));
  for (let grade = 2; grade < grades.length; grade++)
    assert.ok(lengths[grade] > lengths[grade - 1]);
});

test('a solution is numbered from either side', () => {
  const line = ['a', 'b', 'c'];
  assert.equal(solutionOf({ line, side: 'white' }), '1.\u00a0a b 2.\u00a0c');
  assert.equal(solutionOf({ line, side: 'black' }), '1…\u00a0a 2.\u00a0b c');
  assert.equal(solutionOf({ variant: 'english', line, side: 'black' }), '1.\u00a0a b 2.\u00a0c');
});

test('the weakest themes are those most often missed, once tried three times', () => {
  const records = {
    heel: ['solved', 'helped', 'solved'],
    bomb: ['seen', 'tried', 'helped', 'solved'],
    royal: ['seen', 'seen'],
    direct: ['solved', 'solved', 'solved', 'helped'],
  };
  const tries = Object.entries(records).flatMap(([theme, results]) =>
    results.map((result, at) => ({ fen: `${theme}${at}`, themes: [theme], result })),
  );
  const results = Object.fromEntries(tries.map(({ fen, result }) => [fen, result]));
  assert.deepEqual(weakestThemes([tries], results), [
    { theme: 'bomb', tried: 4, atOnce: 1 },
    { theme: 'heel', tried: 3, atOnce: 2 },
  ]);
  assert.deepEqual(weakestThemes([tries], {}), []);
});
