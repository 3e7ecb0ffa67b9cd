import assert from 'node:assert/strict';
import { test } from 'node:test';
import { balanceOf } from '../../../web/app/screens/puzzles/balance.js';
import { addressOf, aimOf } from '../../../web/app/screens/puzzles/collection.js';
import { GameTree } from '../../../web/model/tree.js';
import { browserTest } from '../../support/browser.js';
import * as app from '../app/page.js';
import { damier, grades } from './puzzles.js';

const treeOf = ({ fen, line }) => new GameTree(damier, { fen, moves: line });

async function solve(page, puzzle) {
  for (const { move } of treeOf(puzzle).mainLine.filter(({ index }) => index % 2)) {
    await page.locator(`[data-square="${move.from}"][data-movable]`).waitFor();
    await app.userOf(page).squares(...move.path);
  }
  await app.control(page, 'restart').waitFor();
}

test('the balance of every puzzle shows what is won', () => {
  const worth = ({ men, kings }) => men + 3 * kings;
  for (const puzzle of grades.flat().filter((puzzle) => aimOf(puzzle) === 'win')) {
    const tree = treeOf(puzzle);
    const { given, taken, crowned } = balanceOf(tree.mainLine);
    const { white, black } = tree.state.captured;
    const counts = puzzle.side === 'white' ? [black, white] : [white, black];
    assert.deepEqual([given.men + given.kings, taken.men + taken.kings], counts);
    assert.ok(worth(given) > 0, puzzle.fen);
    assert.ok(tree.state.outcome || worth(taken) + 2 * crowned > worth(given), puzzle.fen);
  }
});

browserTest('a slip, a hint, a look and a skip outlive the visit', async ({ page, server }) => {
  const user = app.userOf(page);
  const [failed, hinted, seen, skipped, fresh] = grades[0];
  const open = async (puzzle) => {
    await page.goto(server.url + addressOf(puzzle));
    await page.getByRole('heading', { name: new RegExp(`No\\.\\s${puzzle.number}$`) }).waitFor();
  };
  const medal = () => page.locator('.medal').getAttribute('aria-label');
  await app.visit(page, server, {}, addressOf(failed));
  const wrong = treeOf(failed).root.state.legal.find(({ text }) => text !== failed.line[0]);
  await user.squares(...wrong.path);
  await page.reload();
  assert.equal(await medal(), 'Tried, not yet solved');
  await open(hinted);
  await user.does('hint');
  await open(seen);
  await user.does('reveal');
  await open(skipped);
  await user.does('skip');
  for (const puzzle of [failed, hinted, seen]) {
    await open(puzzle);
    await solve(page, puzzle);
    assert.equal(await medal(), 'Solved');
  }
  await user.does('next');
  assert.ok(decodeURIComponent(page.url()).endsWith(fresh.fen));
  await page.goto(`${server.url}#puzzles`);
  const solveLink = page.locator('[data-grade="1"] [data-action=solve]');
  assert.equal(await solveLink.getAttribute('href'), addressOf(fresh));

  const { version, data } = JSON.parse((await app.readStore(page))['damier.puzzles']);
  assert.deepEqual([version, Object.values(data.results)], [1, ['helped', 'helped', 'helped']]);

  const even = grades.flat().find((puzzle) => {
    const { given, taken } = balanceOf(treeOf(puzzle).mainLine);
    return given.men === 2 && taken.men + taken.kings === 2 && !treeOf(puzzle).state.outcome;
  });
  await open(even);
  await solve(page, even);
  assert.match(await page.locator('.bubble').innerText(), /You give 2\smen and take .*king/);
});
