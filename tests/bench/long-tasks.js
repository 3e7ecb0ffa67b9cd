// The page's longest main-thread tasks during a game against the top level, with animations on.
// Run it after ci/build, on an idle machine: node tests/bench/long-tasks.js [PLIES] [SLOWDOWN]
import { launchChromium, newPage } from '../support/browser.js';
import { playFirstSide } from '../support/player.js';
import { serve } from '../support/server.js';
import { mainThreadTasks, TASK_TRACE } from '../support/trace.js';
import { storeWith, visit, waitForStatus } from '../web/app/page.js';

const [plies = 80, slowdown = 1] = process.argv.slice(2).map(Number);

const server = await serve();
const browser = await launchChromium();
const { page, context, problems } = await newPage(browser, {
  reducedMotion: 'no-preference',
  serviceWorkers: 'allow',
});
const devtools = await context.newCDPSession(page);
await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
await visit(page, server, storeWith({ opponent: 'computer', level: 12 }));
await waitForStatus(page, 'Your move');

await browser.startTracing(page, TASK_TRACE);
const { history } = await playFirstSide(page, { plies });
const tasks = mainThreadTasks(await browser.stopTracing());
await browser.close();
if (problems.length) throw new Error(problems.join('\n'));

console.log(`${history.length} plies, ${tasks['elapsed time'].length} main-thread tasks`);
for (const [clock, times] of Object.entries(tasks)) {
  const longest = times.slice(0, 5).map((time) => time.toFixed(1));
  const over = times.filter((time) => time > 50).length;
  console.log(`In ${clock}: ${over} over 50 ms; the longest, in ms: ${longest.join(', ')}`);
}
