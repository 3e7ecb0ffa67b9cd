// The library in Chromium, beside `readPdn` on the same text: import, searches, and start-up;
// then many files of one game beside one file of them all.
// Run it after ci/build, on an idle machine: node tests/bench/library.js [GAMES... | files]
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { load } from '../../dist/damier.js';
import { chromiumOptions, DESKTOP, serve } from '../support/browser.js';
import { collectionOf } from '../support/pdn.js';
import { run } from '../support/programs.js';

const RUNS = 5;
const MB = 1e6;
const FILES = 2000;
const jobs = process.argv.length > 2 ? process.argv.slice(2) : [10_000, 100_000, 'files'];
const damier = await load();
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** The processor seconds of the whole browser, and the memory of the page's process (Linux only). */
async function meterOf(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  const processes = async () => (await devtools.send('SystemInfo.getProcessInfo')).processInfo;
  const megabytes = async ({ id }) => {
    const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => '');
    return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) * 1024) / MB;
  };
  return {
    seconds: async () => (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    async peak() {
      const pages = (await processes()).filter(({ type }) => type === 'renderer');
      return Math.max(...(await Promise.all(pages.map(megabytes))));
    },
  };
}

/** In the page: milliseconds from a change of address, or from typing, until a selector matches. */
function timeUntil({ hash, words, click, selector }) {
  const started = performance.now();
  const field = document.querySelector('input[type=search]');
  if (hash) location.hash = hash;
  else if (click) document.querySelector(click).click();
  else Object.assign(field, { value: words }).dispatchEvent(new Event('input'));
  const before = hash && document.querySelector('.screen');
  return new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (before?.isConnected || !document.querySelector(selector)) return;
      watch.disconnect();
      resolve(performance.now() - started);
    });
    watch.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

async function importInto(page, meter, file) {
  const browser = page.context().browser();
  const [idle, started, spent] = [await meter.peak(), performance.now(), await meter.seconds()];
  await page.evaluate(() => {
    globalThis.longest = 0;
    const note = ({ duration }) => (globalThis.longest = Math.max(globalThis.longest, duration));
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({
      type: 'longtask',
    });
  });
  await page.locator('input[type=file]').setInputFiles(file);
  await page.waitForFunction(() => document.querySelector('[data-count]'), null, { polling: 100 });
  const [seconds, processor] = [
    (performance.now() - started) / 1000,
    (await meter.seconds()) - spent,
  ];
  const longest = await page.evaluate(() => globalThis.longest);
  console.log(
    `  Import: ${seconds.toFixed(1)} s, ${processor.toFixed(1)} s of processor in Chromium ${browser.version()};`,
    `peak ${(await meter.peak()).toFixed(0)} MB, from ${idle.toFixed(0)} MB; longest task ${longest || 'under 50'} ms`,
  );
}

/** A profile on disk: a private one keeps IndexedDB in memory. */
async function profileIn(folder, name) {
  const options = {
    ...chromiumOptions(),
    viewport: DESKTOP,
    locale: 'en-GB',
    serviceWorkers: 'block',
  };
  const context = await chromium.launchPersistentContext(join(folder, `profile-${name}`), options);
  context.setDefaultTimeout(0);
  return context;
}

/** From the choice of some files on a new profile until a selector matches, by the page's own clock. */
async function timeChoice(folder, name, address, files, selector) {
  const context = await profileIn(folder, name);
  const [[page], meter] = [context.pages(), await meterOf(context)];
  await page.goto(address);
  const input = page.locator('input[type=file]');
  await input.evaluate(() =>
    addEventListener('change', () => (globalThis.chosen = performance.now()), true),
  );
  const spent = await meter.seconds();
  await input.setInputFiles(files);
  const done = (selector) =>
    document.querySelector(selector) && performance.now() - globalThis.chosen;
  const ms = await (await page.waitForFunction(done, selector, { polling: 20 })).jsonValue();
  const processor = (await meter.seconds()) - spent;
  console.log(
    `  ${name}: ${ms.toFixed(0)} ms, ${processor.toFixed(1)} s of processor, an address of ${page.url().length}`,
  );
  return { context, page, ms };
}

async function measureFiles(folder, server) {
  const texts = collectionOf(damier, FILES).split(/^(?=\[Event )/m);
  const [whole, ...parts] = [texts.join(''), ...texts].map((text, at) => [
    join(folder, `game-${at}.pdn`),
    text,
  ]);
  for (const file of [whole, ...parts]) await writeFile(...file);
  console.log(`${parts.length} games`);
  const times = [];
  for (const [name, files] of Object.entries({ 'one file': [whole], 'a file each': parts })) {
    const paths = files.map(([path]) => path);
    const { context, page, ms } = await timeChoice(
      folder,
      `Import of ${name}`,
      `${server.url}#games`,
      paths,
      `[data-count="${FILES}"]`,
    );
    await page.goto(`${server.url}#settings`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.locator('[data-action=back-up]').click(),
    ]);
    await download.saveAs(join(folder, 'backup.zip'));
    await context.close();
    const restored = await timeChoice(
      folder,
      `Restore of ${name}`,
      `${server.url}#settings`,
      join(folder, 'backup.zip'),
      '.callout.good',
    );
    await restored.context.close();
    times.push([ms, restored.ms]);
  }
  const [imports, restores] = times[1].map((ms, at) => (ms / times[0][at]).toFixed(1));
  console.log(
    `  A file each takes ${imports} times as long to import, and ${restores} times to restore`,
  );
}

async function measure(count, folder, server) {
  const file = join(folder, `${count}.pdn`);
  const text = collectionOf(damier, count);
  await writeFile(file, text);
  const [{ moves }] = damier.readPdn(collectionOf(damier, 1));
  const fenAt = (ply) => damier.call({ op: 'state', moves: moves.slice(0, ply) }).fen;
  const script = fileURLToPath(new URL('pdn.js', import.meta.url));
  const baseline = JSON.parse(await run(process.execPath, [script, '.', 'readPdn', file]));
  console.log(`${count} games, ${(text.length / MB).toFixed(0)} MB`);
  console.log(
    `  readPdn in Node: ${baseline.seconds.toFixed(1)} s, peak ${baseline.peak.toFixed(0)} MB`,
  );

  const context = await profileIn(folder, count);
  const [page] = context.pages();
  const meter = await meterOf(context);
  const open = async (hash, selector) => {
    await page.goto('about:blank');
    await page.goto(server.url + hash);
    const ready = (selector) => document.querySelector(selector) && performance.now();
    return (await page.waitForFunction(ready, selector, { polling: 5 })).jsonValue();
  };
  async function report(name, once) {
    const times = [];
    for (let turn = 0; turn < RUNS; turn++) times.push(await once(turn));
    console.log(
      `  ${name}: ${median(times).toFixed(0)} ms (${times[0].toFixed(0)} to ${times.at(-1).toFixed(0)})`,
    );
  }
  const time = (how) => page.evaluate(timeUntil, { selector: '[data-count]', ...how });
  const start = () => open('#play', 'screen-play .stage');

  await report('Starting the page, with an empty library', start);
  await open('#games', '.drop');
  await importInto(page, meter, file);
  await report('Starting the page', start);
  await report(
    'Opening the list, in a new page',
    async () => (await start(), time({ hash: '#history' })),
  );
  await report('The first search, straight after that', async () => {
    await open('#history', '[data-count]');
    return time({ words: 'black 12' });
  });
  await report('Words', (turn) => time({ words: `W. ${turn + 1} serie` }));
  await report('A position', (turn) => time({ hash: `#history?fen=${fenAt(100 + turn)}` }));
  await report('A pattern that few games have', (turn) =>
    time({ hash: `#history?pattern=W:WK${turn + 6}:BK46` }),
  );
  await page.evaluate(() => (localStorage['damier.engine'] = '{"version":1,"data":{"lines":0}}'));
  await time({ hash: '#analysis', selector: '.openings' });
  const selector = '[aria-busy=false] [data-move]';
  await time({ click: '.openings summary', selector });
  await report('A move in the opening tree', () => time({ click: '[data-move]', selector }));
  await context.close();
}

const folder = await mkdtemp(join(tmpdir(), 'damier-'));
const server = await serve();
for (const job of jobs)
  await (job === 'files' ? measureFiles(folder, server) : measure(Number(job), folder, server));
await server.close();
await rm(folder, { recursive: true });
