// How long the page takes to review a 60-move game, engine loading included. Run it after ci/build.
import { load } from '../../dist/damier.js';
import { launchChromium, newPage } from '../support/browser.js';
import { serve } from '../support/server.js';

const PLIES = 120;
const TARGET_S = 15;
const damier = await load();

/** The first seeded game at a level that lasts long enough, cut to length. */
async function longGame(level) {
  for (let seed = 1; ; seed++) {
    const game = damier.game();
    const moves = [];
    while (moves.length < PLIES && !game.outcome) {
      const { move } = await damier.search({ moves, level, seed: seed * PLIES + moves.length });
      game.play(move);
      moves.push({ text: move.text });
    }
    if (moves.length === PLIES) return { moves };
  }
}

/** Runs in the page: hands the game over as the "Review" button does, and waits for the findings. */
async function timeReview(game) {
  const start = performance.now();
  history.pushState({ handover: { game } }, '', '#review');
  dispatchEvent(new PopStateEvent('popstate'));
  while (!document.querySelector('.finding h2')) await new Promise(requestAnimationFrame);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, marked: document.querySelectorAll('.graph circle').length };
}

const server = await serve();
const browser = await launchChromium();
console.log(`Review of ${PLIES / 2} moves in Chromium (target: ${TARGET_S} s)`);
// Weak players make the most mistakes, and so the most work.
for (const level of [3, 6, 8]) {
  const game = await longGame(level);
  const { page, context } = await newPage(browser);
  await page.goto(`${server.url}#settings`);
  await page.locator('.screen').waitFor();
  const { seconds, marked } = await page.evaluate(timeReview, game);
  console.log(`level ${level} against itself: ${seconds.toFixed(1)} s, ${marked} moves marked`);
  await context.close();
}
await browser.close();
await server.close();
