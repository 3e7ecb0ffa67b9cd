import assert from 'node:assert/strict';
import { boardTest, RAFLE, ROUND_TRIP, TWO_CAPTURES } from './support.js';

boardTest('a piece is dragged, and a bad drop moves nothing', async ({ page, board }) => {
  await board.drag(32, { x: 700, y: 300 });
  await board.drag(32, 28, 32);
  assert.deepEqual(await board.squares('[data-selected]'), [32]);
  assert.equal(await board.message(), '');
  const { x, y } = await board.centre(27);
  await board.drag(32, { x: x + 33, y });
  assert.match(await board.message(), /cases foncées/);
  await board.drag(37, 32);
  assert.match(await board.message(), /occupée/);
  assert.deepEqual(await board.moves(), []);
  assert.equal(await page.locator('.piece[style*=transform]').count(), 0);
  await board.drag(32, 28);
  assert.deepEqual(await board.moves(), ['32-28']);
  assert.deepEqual(await board.squares('[data-selected]'), []);
});

boardTest('a shaky click is a click', async ({ board }) => {
  const { x, y } = await board.centre(32);
  await board.drag(32, { x: x + 9, y });
  await board.click(28);
  assert.deepEqual(await board.moves(), ['32-28']);
});

boardTest(
  'captures are dragged by hops, in one go, or round to the start',
  async ({ page, board }) => {
    await board.start(RAFLE);
    await board.drag(31, 22);
    await board.drag(22, 13);
    assert.deepEqual(await board.moves(), ['31x13']);
    await board.start(RAFLE);
    await board.drag(31, 13);
    assert.deepEqual(await board.moves(), ['31x13']);
    await board.start(ROUND_TRIP);
    await board.drag(32, 21, 12, 23, 32);
    assert.deepEqual(await board.moves(), ['32x32']);
    await board.start(TWO_CAPTURES);
    await board.drag(47, 36);
    await page.getByRole('button', { name: 'Prendre 19' }).click();
    assert.equal(await board.fen(), 'B:WK36:B14');
  },
);

boardTest('a drag survives a layout shift, but not a new position', async ({ page, board }) => {
  async function dragWhile(happening) {
    await board.start();
    await board.square(32).hover();
    await page.mouse.down();
    await page.mouse.move(...Object.values(await board.centre(27)));
    await page.evaluate(happening);
    await page.mouse.move(...Object.values(await board.centre(28)));
    await page.mouse.up();
    return board.moves();
  }
  assert.deepEqual(
    await dragWhile(() => void (document.querySelector('#shift').style.height = '99px')),
    ['32-28'],
  );
  assert.deepEqual(await dragWhile(() => window.game.start({ fen: 'W:W32:B1' })), []);
});

boardTest('the wheel scrolls the page', async ({ page, board }) => {
  await board.square(32).hover();
  await page.mouse.wheel(0, 200);
  await page.locator('html').evaluate(async () => {
    while (scrollY === 0) await new Promise(requestAnimationFrame);
  });
  assert.deepEqual(await board.squares('[data-selected]'), []);
});
