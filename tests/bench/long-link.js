// What opening a link to a game costs the page, in processor time, as the game grows tenfold. It
// fails if the cost grows more than fifteenfold. Run it after ci/build.
import { gameLink } from '../../web/app/links/game.js';
import { launchChromium, newPage } from '../support/browser.js';
import { busyMeterOf } from '../support/busy.js';
import { serve } from '../support/server.js';

const MOST_GROWTH = 15;
const SIZES = [960, 9600];

const ROUND = [
  ['50-44', '50-39'],
  ['1-7', '1-12'],
  ['44-50', '44-49'],
  ['7-1', '7-2'],
];
const repeat = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join(' ');

/** Each writes a game of so many plies, variations included. */
const SHAPES = {
  'one line': (plies) => repeat(plies, (at) => ROUND[at % 4][0]),
  'a variation at each move': (plies) =>
    repeat(plies / 2, (at) => `${ROUND[at % 4][0]} (${ROUND[at % 4][1]})`),
  'all variations at one move': (plies) => `50-44 ${repeat(plies - 2, () => '(50-39)')} 1-7`,
};

const server = await serve();
const browser = await launchChromium();

/** Until the move list or the screen shows something. */
async function timeOpening(moves, sign) {
  const link = await gameLink(`[FEN "W:WK50:BK1"] ${moves} *`, [], 'white');
  const { page, context } = await newPage(browser);
  await page.goto(`${server.url}#analysis`);
  await page.locator('.damier-record').waitFor();
  const busy = await busyMeterOf(page);
  const before = await busy();
  await page.evaluate((hash) => (location.hash = hash), link.slice(link.indexOf('#')));
  const shows = (sign) =>
    document.querySelector('.damier-record')?.shadowRoot.querySelector(sign) ??
    document.querySelector(sign);
  await page.waitForFunction(shows, sign, { polling: 500 });
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 1000))),
  );
  const ms = 1000 * ((await busy()) - before);
  await context.close();
  return ms;
}

for (const [shape, write] of Object.entries(SHAPES)) {
  const times = [];
  for (const plies of SIZES)
    times.push(await timeOpening(write(plies), `[data-node="${plies - 1}"]`));
  const growth = times[1] / times[0];
  const costs = SIZES.map((plies, at) => `${plies} plies ${times[at].toFixed(0)} ms`);
  console.log(`${shape}: ${costs.join(', ')}; ${growth.toFixed(1)} times as much`);
  if (growth > MOST_GROWTH) process.exitCode = 1;
}
const variation = `(${SHAPES['one line'](20)})`;
const refusal = await timeOpening(`50-39 ${repeat(5000, () => variation)}`, '.callout.bad');
console.log(`5,000 variations of 20 plies, past the limit: refused in ${refusal.toFixed(0)} ms`);
await browser.close();
await server.close();
