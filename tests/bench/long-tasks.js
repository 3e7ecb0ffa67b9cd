// The page's longest main-thread tasks during a game against the top level, with animations on.
// Run it after ci/build, on an idle machine: node tests/bench/long-tasks.js [PLIES] [SLOWDOWN]
import { launchChromium, newPage } from '../support/browser.js';
import { playWhite } from '../support/player.js';
import { serve } from '../support/server.js';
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

// A trace has every task; the Long Tasks API would say nothing of those under 50 ms.
await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
const { history } = await playWhite(page, { plies });
const { traceEvents } = JSON.parse(await browser.stopTracing());
await browser.close();
if (problems.length) throw new Error(problems.join('\n'));

const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
const tasks = traceEvents.filter(
  (event) => event.name === 'RunTask' && event.dur && mainThreads.includes(threadOf(event)),
);
if (tasks.length === 0) throw new Error('the trace shows no task of the main thread');

console.log(`${history.length} plies, ${tasks.length} main-thread tasks`);
for (const [clock, field] of Object.entries({ 'Elapsed time': 'dur', 'Processor time': 'tdur' })) {
  const times = tasks.map((task) => (task[field] ?? 0) / 1000).sort((a, b) => b - a);
  const longest = times.slice(0, 5).map((time) => time.toFixed(1));
  const over = times.filter((time) => time > 50).length;
  console.log(`${clock}: ${over} over 50 ms; the longest, in ms: ${longest.join(', ')}`);
}
