// How long an aborted search takes to give way, and the next one to answer. Run it after ci/build.
import { load } from '../../dist/damier.js';
import { launchChromium, newPage } from '../support/browser.js';
import { serve } from '../support/server.js';

async function measure(damier) {
  const times = [];
  for (let round = 0; round < 20; round++) {
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const search = damier.search({ timeMs: 60_000 }, options).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    controller.abort();
    await search;
    await damier.search({ depth: 1 });
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  return `median ${times[10].toFixed(0)} ms, worst ${times[19].toFixed(0)} ms`;
}

console.log('From abort() to the reply of the next search, 20 times');
console.log('Node:    ', await measure(await load()));

const script = `import { load } from './damier.js'; window.result = load().then(${measure});`;
const server = await serve({ files: { 'index.html': `<script type="module">${script}</script>` } });
const browser = await launchChromium();
const { page } = await newPage(browser);
await page.goto(server.url);
console.log('Chromium:', await page.evaluate(() => window.result));
await browser.close();
