// Which moves an exercise accepts: first by its judge, then on each screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressOf } from '../../../web/app/screens/puzzles/collection.js';
import { perfectLine } from '../../../web/model/endings.js';
import { byLinesOrAsGood } from '../../../web/model/judges.js';
import { GameTree } from '../../../web/model/tree.js';
import { assertAccessible, browserTest } from '../../support/browser.js';
import { layoutFaults } from '../../support/layout.js';
import * as app from '../app/page.js';
import { boardAt, eventsOf, openHost } from '../embed/support.js';
import { damier, grades } from './puzzles.js';
import { LESSONS } from './editions.js';

const MAZETTE = 'W:W28,32,34,37,44,45:B17,19,20,23';
const NO_ENGINE = {
  search: () => Promise.reject(new Error()),
  solve: () => Promise.reject(new Error()),
};

/** The ruling on a first move and, if it is right, the rest of the game that the judge expects. */
async function judged(fen, pdn, move, mind = damier) {
  const [{ moves }] = damier.readPdn(`[FEN "${fen}"] ${pdn} *`);
  const judge = byLinesOrAsGood(damier, { fen, lines: [moves] });
  let [ply] = new GameTree(damier, { fen }).root.follow([move]);
  const said = [await judge.weigh(ply, mind)];
  for (let next; said[0] === 'right' && (next = await judge.next(ply, mind)); said.push(next))
    [ply] = ply.follow([next]);
  return said.join(' ');
}

test('a move that wins as well as the solution is right, and is played out', async () => {
  assert.equal(await judged('W:WK46:B28', '46x23', '46x19', NO_ENGINE), 'right');
  assert.equal(
    await judged(MAZETTE, '28-22 17x28 34-29 23x34 32x25', '34-29'),
    'right 23x34 28-22 17x28 32x25',
  );
  // On a full board, where nothing is proved.
  const crowded = 'W:W28,32,34,37,41,44,45,46,47,48:B1,2,3,4,5,6,17,19,20,23';
  assert.match(await judged(crowded, '28-22 17x28 34-29 23x34 32x25', '34-29'), /^right .*32x25$/);
  // An exact ending takes a slower win, which must then be carried through.
  assert.match(await judged('W:W36,37:B26', '36-31', '37-32'), /^right 26-31 36x27$/);
});

test('a move that wins less well, or not at all, is not', async () => {
  assert.equal(await judged('W:W27,32,37,38:B17,18', '27-22 18x27 32x12', '38-33'), 'weaker');
  assert.equal(await judged(MAZETTE, '28-22 17x28 34-29 23x34 32x25', '44-40'), 'weaker');
  assert.equal(await judged(MAZETTE, '28-22 17x28 34-29 23x34 32x25', '32-27'), 'wrong');
  assert.equal(await judged('W:WK17:B45', '17-50', '17-44'), 'wrong');
});

test('an author’s variations are right, unless marked as mistakes; no engine is needed', async () => {
  const pdn = '1. 32-28 (1. 33-28 18-23 (1... 17-22) 2. 39-33) (1. 31-26? 19-23) (1. 34-30?!)';
  const rulings = ['33-28', '31-26', '34-30', '35-30'].map((move) =>
    judged('W:W31-50:B1-20', pdn, move, NO_ENGINE),
  );
  assert.deepEqual(await Promise.all(rulings), ['right 18-23 39-33', 'wrong', 'right', 'wrong']);
});

const movable = (page, from) => page.locator(`[data-square="${from}"][data-movable]`).waitFor();
const said = (page, text) => page.locator('.bubble', { hasText: text }).waitFor();
async function play(page, ...moves) {
  for (const squares of moves.map((move) => move.split(/[-x]/))) {
    await movable(page, squares[0]);
    await app.userOf(page).squares(...squares);
  }
}

browserTest(
  'the element takes another win, and a variation, and steps through them',
  async (tools) => {
    const { page } = tools;
    const puzzle = (fen, pdn) => `<damier-board mode="puzzle" fen="${fen}">${pdn}</damier-board>`;
    await openHost(
      tools,
      puzzle('W:WK46:B28', '46x23') +
        puzzle('W:W32,33:B1', '1. 32-28 (1. 33-29 1-6 2. 29-24)') +
        puzzle(MAZETTE, '28-22 17x28 34-29 23x34 32x25'),
    );
    await movable(boardAt(page).element, 46);
    await boardAt(page).element.locator('input[name=move]').fill('46x19');
    await page.keyboard.press('Enter');
    await eventsOf(page, 'solved');
    await boardAt(page).element.locator('[data-square]:focus').waitFor();
    await play(boardAt(page, 1).element, '33-29', '29-24');
    assert.ok(!tools.server.requests.some((name) => name.includes('engine')));
    const last = boardAt(page, 2);
    await play(last.element, '34-29', '28-22', '32x25');
    assert.deepEqual(
      (await eventsOf(page, 'solved', 3)).map(({ mistakes }) => mistakes),
      [0, 0, 0],
    );
    await last.element.locator('[data-step=previous]').click();
    await app.waitForPiece(last.element, 28, 'b');
  },
);

const SET = (() => {
  const fen = MAZETTE;
  const lines = [['28-22', '17x28', '34-29', '23x34', '32x25']];
  const opinion = { proposal: lines[0], gains: true, warnings: [] };
  const exercise = {
    fen,
    prompt: '',
    source: '',
    game: { fen, moves: [] },
    start: 0,
    lines,
    opinion,
  };
  return { 'damier.set.a': app.stored({ title: 'A', updated: 1, exercises: [exercise] }) };
})();

browserTest('homework takes another win; a trial in its editor replaces nothing', async (tools) => {
  const { page, server } = tools;
  const user = app.userOf(page);
  await app.visit(page, server, SET, '#sets?practice=a&solve=1');
  await play(page, '34-29', '28-22', '32x25');
  await page.getByRole('img', { name: 'Solved at the first try' }).waitFor();

  const solution = (text) => page.locator('.solution', { hasText: text }).waitFor();
  await page.goto(`${server.url}#sets?id=a&edit=1`);
  await play(page, '44-39');
  await page.getByText('This is only a trial').waitFor();
  await page.reload();
  await solution('28-22 17x28');
  for (const action of ['end-here', 'start-here']) {
    await play(page, '44-39');
    await user.does(action);
    await page.locator('.solution', { hasText: '28-22 17x28' }).waitFor({ state: 'detached' });
    await page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
    await solution('1. 28-22 17x28 2. 34-29');
  }
  await page.reload();
  await solution('1. 28-22 17x28 2. 34-29');
});

browserTest('a solution is stepped through, by its buttons and by the keys', async (tools) => {
  const { page, server } = tools;
  const [{ fen, line }] = grades[0];
  const squaresAfter = (plies) =>
    [...damier.game({ fen, moves: line.slice(0, plies) }).fen.matchAll(/\d+/g)]
      .map(Number)
      .sort((a, b) => a - b);
  async function shows(plies) {
    await page.locator(`[data-ply="${plies}"][aria-current]`).waitFor();
    assert.deepEqual(await app.squaresOf(page, ['w', 'b']), squaresAfter(plies));
  }
  await app.visit(page, server, {}, addressOf({ fen }));
  assert.equal(await page.locator('[data-step]').count(), 0);
  await app.userOf(page).does('reveal');
  await page.locator('[data-step=last]').click();
  await page.locator('[data-step=previous]').click();
  await shows(2);
  await page.getByRole('heading', { level: 2 }).click();
  await page.keyboard.press('ArrowLeft');
  await shows(1);
  await assertAccessible(page);
  await app.userOf(page).does('restart');
  await play(page, line[0], line[2]);
  await said(page, 'you solved it');
});

browserTest('a lesson numbers its squares, and praises only what happened', async (tools) => {
  const { page, server } = tools;
  const unnumbered = { 'damier.settings': app.stored({ numbers: false }) };
  await app.visit(page, server, unnumbered, '#lessons?id=opposition');
  await page.locator('.numbered').waitFor();
  const pairs = async (...moves) => {
    await page.locator('[data-exercise="3"]').click();
    await play(page, '33-28', '28x17', ...moves);
    await app.control(page, 'next').waitFor();
    return page.locator('.bubble').innerText();
  };
  assert.match(await pairs('43-39', '39-34', '34x45'), /Two duels/);
  const detour = { fen: 'W:W33,43:B18,25', moves: '33-28 18-22 28x17 25-30 17-11'.split(' ') };
  const rest = await perfectLine(new GameTree(damier, detour).last, Infinity, damier);
  assert.doesNotMatch(await pairs('17-11', ...rest.filter((_, at) => at % 2)), /Two duels/);
});

const SIDEWAYS = { locale: 'fr-FR', viewport: { width: 667, height: 331 }, hasTouch: true };

browserTest(
  'a phone on its side shows all the answers, after a wrong one',
  SIDEWAYS,
  async (tools) => {
    const { page, server } = tools;
    await app.visit(page, server);
    for (const { id, number, exercises } of LESSONS) {
      for (const [index, { answer }] of [...exercises.entries()].filter(([, one]) => one.answer)) {
        await page.goto(`${server.url}#lessons?id=${id}`);
        await page.locator('.heading small', { hasText: new RegExp(`\\s${number}$`) }).waitFor();
        await page.locator(`[data-exercise="${index + 1}"]`).dispatchEvent('click');
        await page
          .locator(`[data-action^=answer]:not([data-action="answer-${answer}"])`)
          .first()
          .dispatchEvent('click');
        await page.locator('.feedback').waitFor();
        assert.deepEqual(await layoutFaults(page, '.actions > *, .bubble > p'), [], id);
      }
    }
  },
);
