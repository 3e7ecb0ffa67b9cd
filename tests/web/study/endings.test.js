import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { Review } from '../../../web/model/review/review.js';
import { GameTree } from '../../../web/model/tree.js';
import { computer } from '../../../web/table/computer.js';
import { assertAccessible, browserTest } from '../../support/browser.js';
import * as app from '../app/page.js';
import { paste, type, waitForText } from './page.js';

const damier = await load();

/** A line in which a player leaves a value for a worse one, by the first move that does. */
async function slip(fen) {
  const { value, moves } = await damier.solve({ fen });
  return {
    value,
    best: moves[0].move.text,
    wrong: moves.find((one) => one.value !== value).move.text,
  };
}

test('a review marks the move that threw away a win, or a draw', async () => {
  for (const [fen, value] of [
    ['W:WK17:B45', 'win'],
    ['W:WK46:BK1,K2', 'draw'],
  ]) {
    const { wrong } = await slip(fen);
    const review = new Review(new GameTree(damier, { fen, moves: [wrong] }), {}, () => {});
    await review.run();
    const [{ reason, grade, better }] = review.mistakes;
    const { moves } = await damier.solve({ fen });
    const kept = moves.find(({ move }) => move.text === better.moves[0]).value;
    assert.deepEqual([reason, grade, kept], [`throws-${value}`, 'blunder', value], fen);
  }
});

test('the computer answers an offer of a draw by the verdict', async () => {
  const agrees = (fen) =>
    computer({ side: 'black', level: 1 }).offer(
      'agreed',
      new GameTree(damier, { fen }).root,
      damier,
    );
  // Two men up at the first ply, it would rather play on, did it not know better.
  assert.equal(await agrees('W:WK46:BK1,K2,K3'), true);
  assert.equal(await agrees('W:W45:BK1'), false);
});

browserTest(
  'analysis gives each move its value, and the ending is played out',
  async ({ page, server }) => {
    const user = app.userOf(page, 'keyboard');
    await app.visit(page, server, {}, '#analysis?fen=W:WK47,K48,K49:BK5');
    await waitForText(page, '.verdict', 'A draw with best play');
    assert.equal(await page.locator('.balance .score').innerText(), 'draw');
    assert.equal(
      await page.locator('.engine li').count(),
      damier.game('W:WK47,K48,K49:BK5').legal.length,
    );
    await assertAccessible(page);

    const fen = 'W:WK46,32:B12';
    const { plies } = await damier.solve({ fen });
    await page.goto(`${server.url}#analysis?fen=${fen}`);
    await waitForText(page, '.verdict', `White wins in ${Math.ceil(plies / 2)}.`);
    await user.does('play-out');
    await page.locator('.stage-above', { hasText: 'Perfect play' }).waitFor();
    // Against the longest defence, the best moves take exactly as long as was said.
    for (let moves = []; moves.length < plies; moves = await app.movesListed(page)) {
      const [{ move }] = (await damier.solve({ fen, moves })).moves;
      await page.locator('input[name=move]').fill(move.text);
      await page.keyboard.press('Enter');
      if (moves.length === 2) await page.reload();
      await app.waitForPly(page, Math.min(plies, moves.length + 2));
    }
    await app.waitForStatus(page, 'you won');

    const { best, wrong } = await slip('W:WK17:B45');
    await page.goto(`${server.url}#games`);
    await paste(page, `[FEN "W:WK17:B45"] ${wrong}`);
    await user.does('review', 'reveal');
    await waitForText(page, '.finding', `throws away the win, which ${best} kept`);
  },
);

browserTest(
  'with the computer off, the verdict stays and the moves go',
  async ({ page, server }) => {
    await app.visit(page, server, {}, '#analysis?fen=W:WK17:B45');
    await page.locator('.engine li', { hasText: '17-50' }).waitFor();
    await page.locator('.engine select').selectOption({ index: 0 });
    await page.reload();
    await waitForText(page, '.verdict', 'White wins in 1.');
    assert.equal(await page.locator('.engine li, [data-arrow]').count(), 0);
  },
);

browserTest(
  'five pieces are solved on request, and may be cancelled or refused',
  async ({ page, server }) => {
    const user = app.userOf(page, 'keyboard');
    await app.visit(
      page,
      server,
      { 'damier.engine': app.stored({ lines: 1 }) },
      '#analysis?fen=W:W46,47,48:B1,2',
    );
    await waitForText(page, '.verdict', 'too large to solve exactly');
    await page.goto(`${server.url}#analysis?fen=W:WK46,K47,K48:BK4,K15`);
    await waitForText(page, '.verdict', /solved exactly, in about .* seconds?/);
    await user.does('solve');
    await page.locator('.verdict progress').waitFor();
    await user.does('cancel');
    await waitForText(page, '.verdict', 'solved exactly, in about');
    await page.locator('[data-action=solve]:focus').press('Enter');
    await page.locator('[data-action=play-out]').waitFor({ timeout: 200_000 });
    // The tables are kept, so the next move needs no asking.
    await type(page, '46-41');
    await page.locator('[data-action=play-out]').waitFor();
  },
);
