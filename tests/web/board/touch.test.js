import assert from 'node:assert/strict';
import { PHONE } from '../../support/browser.js';
import { boardTest, ROUND_TRIP, swipe, TWO_CAPTURES } from './support.js';

const phone = { viewport: PHONE, hasTouch: true, isMobile: true };

boardTest('taps play a move, a round trip and a choice', phone, async ({ page, board }) => {
  await board.tap(32, 28);
  assert.deepEqual(await board.moves(), ['32-28']);
  await board.start(ROUND_TRIP);
  await board.tap(32, 32);
  assert.deepEqual(await board.moves(), ['32x32']);
  await board.start(TWO_CAPTURES);
  await board.tap(47, 36);
  await page.getByRole('button', { name: 'Prendre 14' }).tap();
  assert.equal(await board.fen(), 'B:WK36:B19');
});

boardTest(
  'a finger drags a movable piece, and scrolls from anywhere else',
  phone,
  async ({ page, board }) => {
    await swipe(page, await board.centre(32), await board.centre(28));
    assert.deepEqual(await board.moves(), ['32-28']);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await board.tap(17, 21);
    assert.deepEqual(await board.moves(), ['32-28', '17-21']);

    // A blocked piece, an enemy and an empty square.
    for (const square of [48, 19, 30]) {
      await page.evaluate(() => scrollTo(0, 0));
      const from = await board.centre(square);
      await swipe(page, from, { x: from.x, y: from.y - 70 });
      assert.ok((await page.evaluate(() => scrollY)) > 0, `from ${square}`);
      assert.deepEqual(await board.squares('[data-selected]'), []);
      assert.equal(await board.message(), '');
    }
  },
);
