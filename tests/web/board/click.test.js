import assert from 'node:assert/strict';
import { assertAccessible } from '../../support/browser.js';
import { boardTest, RAFLE, ROUND_TRIP, TWO_CAPTURES } from './support.js';

boardTest('two clicks make a move, and a selection can change', async ({ board }) => {
  await board.click(31);
  assert.deepEqual(await board.marked('dot'), [26, 27]);
  await board.click(32);
  assert.deepEqual(await board.squares('[data-selected]'), [32]);
  await board.click(32);
  assert.deepEqual(await board.squares('[data-selected]'), []);
  await board.click(32, 28);
  assert.deepEqual(await board.moves(), ['32-28']);
  assert.deepEqual(await board.squares('[data-last]'), [28, 32]);
  assert.equal(await board.square(28).getAttribute('data-piece'), 'w');
  assert.equal(await board.square(32).getAttribute('data-piece'), null);
});

boardTest('a capture is entered hop by hop or by its last square', async ({ page, board }) => {
  await board.start(RAFLE);
  assert.deepEqual(await board.marked('ring'), [31]);
  await board.click(31, 22);
  assert.deepEqual(await board.moves(), []);
  assert.deepEqual(await board.routes(), ['31 22']);
  assert.equal(await page.locator('.piece.faded').count(), 1);
  await board.click(13);
  assert.equal(await board.fen(), 'B:W13,35:B1,K30');

  await board.start(RAFLE);
  await board.click(31, 13);
  assert.equal(await board.fen(), 'B:W13,35:B1,K30');
});

boardTest('a capture may end on its own square, either way round', async ({ board }) => {
  const ways = [[32], [21, 12, 23, 32], [23, 12, 21, 32], [23, 32]];
  for (const way of ways) {
    await board.start(ROUND_TRIP);
    await board.click(32, ...way);
    assert.equal(await board.fen(), 'B:W32:B1', String(way));
  }
  assert.equal((await board.heard()).at(-1), 'Blancs : 32 à 32, prend 28, 18, 17 et 27.');
});

boardTest('a next hop is that hop, even if a capture also ends there', async ({ board }) => {
  await board.start('W:WK2:B7,13,32,34');
  await board.click(2, 16);
  assert.deepEqual(await board.moves(), []);
  assert.deepEqual(await board.routes(), ['2 16']);
});

boardTest('two captures with the same ends are a choice', async ({ page, board }) => {
  await board.start(TWO_CAPTURES);
  await board.click(47, 36);
  assert.deepEqual(await board.moves(), []);
  assert.deepEqual((await board.routes()).sort(), ['47 38 20 9 36', '47 38 24 13 36']);
  await assertAccessible(page);
  await page.getByRole('button', { name: 'Prendre 14' }).click();
  assert.equal(await board.fen(), 'B:WK36:B19');

  // The victim itself answers, and so does going on by hops.
  for (const answer of [[19], [38, 24, 36]]) {
    await board.start(TWO_CAPTURES);
    await board.click(47, 36, ...answer);
    assert.equal(await board.fen(), 'B:WK36:B14');
    assert.equal(await page.locator('.chooser').count(), 0);
  }
});

boardTest('a click after a layout shift lands on the square under it', async ({ page, board }) => {
  await board.click(32);
  await page.evaluate(() => {
    document.querySelector('#shift').style.height = '137px';
    document.querySelector('main').style.width = '500px';
  });
  await board.click(28);
  assert.deepEqual(await board.moves(), ['32-28']);
});

boardTest('the numbers are right from both sides', async ({ page, board }) => {
  const at = (row, column) =>
    page.locator('[role=grid]').evaluate(
      (grid, cell) => {
        const { x, y, width } = grid.getBoundingClientRect();
        const point = [x + ((cell.column + 0.5) * width) / 10, y + ((cell.row + 0.5) * width) / 10];
        const { square, piece } = grid.getRootNode().elementFromPoint(...point).dataset;
        return `${square}${piece}`;
      },
      { row, column },
    );
  const corners = () => Promise.all([at(0, 1), at(0, 9), at(9, 0), at(9, 8)]);
  assert.deepEqual(await corners(), ['1b', '5b', '46w', '50w']);
  await page.evaluate(() => window.board.set({ orientation: 'black' }));
  assert.deepEqual(await corners(), ['50w', '46w', '5b', '1b']);
  await board.click(32, 28);
  await board.drag(19, 23);
  assert.deepEqual(await board.moves(), ['32-28', '19-23']);

  const label = () => board.square(23).evaluate((one) => getComputedStyle(one, '::before').content);
  assert.equal(await label(), '"23"');
  await page.evaluate(() => window.board.set({ numbers: false }));
  assert.equal(await label(), 'none');
});

boardTest('in press mode every press is reported and nothing moves', async ({ page, board }) => {
  await page.evaluate(() => {
    window.presses = [];
    window.board.set({
      input: 'press',
      fen: 'W:W3:B48',
      onPress: (square, { secondary }) => window.presses.push(`${square} ${secondary}`),
      onDrag: (from, to) => window.presses.push(`${from}>${to}`),
    });
  });
  await board.click(3, 25);
  await board.keys('Delete');
  await board.square(48).click({ button: 'right' });
  await board.drag(3, 14);
  await board.drag(48, { x: 700, y: 300 });
  const presses = ['3 false', '25 false', '25 true', '48 true', '3>14', '48>0'];
  assert.deepEqual(await page.evaluate(() => window.presses), presses);
  assert.deepEqual(await board.squares('[data-piece]'), [3, 48]);
});
