// Exercises, and the links that carry them and their results.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../../dist/damier.js';
import { exerciseOf } from '../../../web/app/parts/sets/exercises.js';
import { MOST, writeMoves } from '../../../web/app/data/homework.js';
import { homeworkLink, readLink, reportLink } from '../../../web/app/links/sets.js';
import { compress, decompress, findLink } from '../../../web/app/links/envelope.js';
import { examine } from '../../../web/model/exercise.js';
import { GameTree } from '../../../web/model/tree.js';
import { randomFrom } from '../../support/random.js';

const damier = await load();
const mind = { search: damier.search, solve: damier.solve };
const treeOf = (pdn) => new GameTree(damier, damier.readPdn(pdn)[0]);
const opinionOf = (fen, ...lines) =>
  examine(
    new GameTree(damier, { fen }).root,
    lines.map((line) => line.split(' ')),
    mind,
  );
const brief = ({ warnings }) =>
  warnings.map(({ kind, ply, line }) => `${kind} ${ply} ${line[ply]}`);
const open = (text) => readLink(damier, findLink(text).params);

const FIRST = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));
const MAZETTE = damier.game({ moves: ['32-28', '18-23', '37-32'] }).fen;

test('the engine proposes a solution, and finds none other where there is none', async () => {
  const opinion = await opinionOf(MAZETTE);
  const proposal = '23-29 34x23 17-22 28x17 19x26'.split(' ');
  assert.deepEqual(opinion, { proposal, gains: true, warnings: [] });
  assert.equal((await opinionOf('W:W31-50:B1-20')).gains, false);
});

test('it warns of a second solution until that is accepted', async () => {
  // Either man takes the last one.
  const fen = 'W:W28,29:B23';
  assert.deepEqual(brief(await opinionOf(fen, '28x19')), ['second 0 29x18']);
  assert.deepEqual(brief(await opinionOf(fen, '28x19', '29x18')), []);
});

test('it warns of a move that misses the win, and of a defence that is overlooked', async () => {
  assert.deepEqual(brief(await opinionOf(MAZETTE, '12-18 41-37 7-12')), ['flaw 0 23-29']);
  const { fen } = damier.game({ moves: ['32-28'] });
  const { warnings } = await opinionOf(fen, '18-23 37-32 23-29');
  assert.deepEqual(
    warnings.map(({ kind, ply }) => `${kind} ${ply}`),
    ['second 0', 'defence 1'],
  );
});

test('a composed position keeps its line, and a game waits for its start', () => {
  const composed = treeOf('[FEN "W:W27,32,37,38:B17,18"] 27-22 {spoiler} 18x27 32x12');
  for (const at of [undefined, composed.root, composed.last])
    assert.deepEqual(exerciseOf(composed, at).lines, [['27-22', '18x27', '32x12']]);
  assert.doesNotMatch(JSON.stringify(exerciseOf(composed)), /spoiler/);
  const game = treeOf('[White "A"] [Black "B"] 32-28 18-23 37-32 12-18');
  assert.equal(exerciseOf(game).start, undefined);
  const { start, fen, lines, source } = exerciseOf(game, game.mainLine[3]);
  assert.deepEqual([start, fen, lines, source], [3, MAZETTE, [], 'A – B']);
  assert.equal(
    writeMoves({ fen }, ['23-29', '34x23', '17-22']),
    '1…\u00a023-29 2.\u00a034x23 17-22',
  );
});

test('the links of version 1 still open, and spell out no solution', async () => {
  assert.deepEqual(await open(FIRST.homeworkLink), { homework: FIRST.homework });
  assert.deepEqual(await open(FIRST.reportLink), { report: FIRST.report });
  assert.deepEqual(await open(await reportLink(FIRST.report)), { report: FIRST.report });
  const link = await homeworkLink(damier, FIRST.homework);
  assert.doesNotMatch(await decompress(findLink(link).params.get('set')), /40-34|22x33/);
});

test('any set comes back whole from its link', async () => {
  const random = randomFrom(3);
  const tasks = Array.from({ length: 40 }, (_, index) => {
    const game = damier.game();
    while (game.legal.length > 0 && game.history.length < 4 * index + 6)
      game.play(game.legal[random(game.legal.length)]);
    const last = game.history.slice(-6);
    const line = last.slice(1).map(({ text }) => text);
    return { fen: last[0].fen, prompt: String.fromCodePoint(1 + random(0xd000)), lines: [line] };
  });
  const homework = { id: 'a-1', title: '"</b> 🙂', updated: 5, tasks };
  assert.deepEqual(await open(await homeworkLink(damier, homework)), { homework });
});

test('a link opens however a message or an editor has kept it', async () => {
  const link = `https://club.example/damier/${FIRST.homeworkLink}`;
  for (const text of [
    `Homework (${link}). See you!`,
    `> ${link.match(/.{1,40}/g).join('\r\n> ')}\r\n`,
    link.replaceAll('&', '&amp;'),
    `${link.replace('&end', '')}\nBye`,
    Buffer.from(`\ufeffÉlèves\r\n${link}`, 'utf16le').toString(),
  ]) {
    assert.deepEqual(await open(text), { homework: FIRST.homework }, text);
  }
  assert.equal(findLink('[Event "A game"] 1. 32-28'), undefined);
});

test('a link that is cut, changed, newer or too large is refused with its cause', async () => {
  const link = FIRST.homeworkLink;
  const [first, end] = [link.indexOf('set=') + 4, link.indexOf('&end')];
  for (let at = first; at < end - 1; at++) {
    await assert.rejects(open(link.slice(0, at)), { fault: 'cut' });
    const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
    // A few bits of a packed stream are padding.
    await open(changed).then(
      (read) => assert.deepEqual(read, { homework: FIRST.homework }),
      ({ fault }) => assert.equal(fault, 'damaged'),
    );
  }
  await assert.rejects(open(link.replace('v=1', 'v=3')), { fault: 'newer' });
  const tasks = Array(MOST.exercises + 1).fill(0);
  await assert.rejects(open(`#sets?set=${await compress(JSON.stringify(['a', '', 0, tasks]))}`), {
    fault: 'too-large',
  });
  assert.throws(() => findLink(' '.repeat(2 ** 21)), { fault: 'too-large' });
});

test('whatever a sound stream holds is read as a set or as results, or refused', async () => {
  const random = randomFrom(9);
  const strays = [null, -1, 99, 0.5, 'length', '__proto__', '', [], [[]], {}, 'x'.repeat(300)];
  const mutate = (value) => {
    if (!Array.isArray(value) || random(6) === 0) return strays[random(strays.length)];
    const at = random(2) ? value.length - 1 : random(value.length);
    return value.map((item, index) => (index === at ? mutate(item) : item));
  };
  let refused = 0;
  for (const [name, link] of [
    ['set', FIRST.homeworkLink],
    ['results', FIRST.reportLink],
  ]) {
    const content = JSON.parse(await decompress(findLink(link).params.get(name)));
    for (let round = 0; round < 150; round++) {
      const read = await open(
        `#sets?${name}=${await compress(JSON.stringify(mutate(content)))}`,
      ).catch(({ fault }) => void assert.match(fault, /^(damaged|too-large)$/));
      if (!read) refused++;
      else if (read.report) assert.deepEqual(await open(await reportLink(read.report)), read);
      else assert.deepEqual(await open(await homeworkLink(damier, read.homework)), read);
    }
  }
  assert.ok(refused > 200);
});
