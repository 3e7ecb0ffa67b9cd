// Holds the budgets of size, and fails if one is passed. A download is what Chromium really asks
// for, each file gzipped at level 6. Run it after ci/build.
// `--locale en` visits in another language than the largest; `--files` lists the files.
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { source } from '../../ci/web/bundle.js';
import { VARIANTS } from '../../wasm/variants.js';
import { launchChromium, newPage } from '../support/browser.js';
import { DIST, serve } from '../support/server.js';

const QUIET_MS = 1000;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const kilobytes = (names) =>
  sum(names.map((name) => gzipSync(readFileSync(`${DIST}/${name}`)).length)) / 1000;
const filesIn = (folder) => readdirSync(`${DIST}/${folder}`).map((name) => `${folder}/${name}`);

const [{ language }] = filesIn('assets')
  .filter((name) => /\/\w\w-\w+$/.test(name))
  .map((name) => ({ language: /\/(\w+)-/.exec(name)[1], size: kilobytes(filesIn(name)) }))
  .sort((a, b) => b.size - a.size);

const { values: options } = parseArgs({
  options: { locale: { type: 'string', default: language }, files: { type: 'boolean' } },
});

const browser = await launchChromium();

/** The files of dist/ that a visit asks for, until `done` and the network has gone quiet. */
async function downloads({ html, done, serviceWorkers = 'block' }) {
  const script = '<!doctype html><script src="damier-embed.js"></script>';
  const server = await serve({ files: html ? { 'index.html': script + html } : {} });
  const { page, context, problems } = await newPage(browser, {
    serviceWorkers,
    locale: options.locale,
  });
  await page.goto(server.url);
  await page.locator('[data-piece]').first().waitFor();
  await done?.(page);
  for (let seen; seen !== server.requests.length; await page.waitForTimeout(QUIET_MS)) {
    seen = server.requests.length;
  }
  await context.close();
  await server.close();
  if (problems.length) throw new Error(problems.join('\n'));
  return [...new Set(server.requests)].filter((name) => !(name in server.files));
}

function hold(what, size, unit, budget = Infinity) {
  const verdict = budget < Infinity ? `${size <= budget ? 'within' : 'OVER'} ${budget}` : '';
  console.log(what.padEnd(36), `${Number(size.toFixed(1))} ${unit}`.padStart(12), ' ', verdict);
  if (size > budget) process.exitCode = 1;
}

function holdFiles(what, names, budget) {
  hold(what, kilobytes(names), 'kB', budget);
  for (const name of options.files ? names : []) hold(`  ${name}`, kilobytes([name]), 'kB');
}

console.log(`In ${options.locale}`);
const site = await downloads({
  serviceWorkers: 'allow',
  done: (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {})),
});
holdFiles('Site: to a playable board', await downloads({}), 110);
holdFiles('Site: all that it loads and stores', site, 850);
holdFiles(
  'Engine and solver, with the worker',
  site.filter((name) => /damier-(engine|solver)|\/worker-/.test(name)),
);
// Each as if it were the first, which also brings the engine that they share.
const folderOf = (name) =>
  filesIn(filesIn('assets').find((one) => one.startsWith(`assets/${name}-`)));
for (const [variant, { size }] of Object.entries(VARIANTS).slice(1))
  holdFiles(`Variant: ${variant}`, [variant, 'variants'].flatMap(folderOf), size === 8 ? 120 : 250);
holdFiles('damier.html', ['damier.html'], 3000);

const diagram = '<damier-board fen="W:W28:B23"></damier-board>';
holdFiles('Element: diagram', await downloads({ html: diagram }), 30);
for (const [what, rest] of Object.entries({
  replay: 'mode="replay">1. 32-28 19-23 2. 28x19 14x23',
  puzzle: 'mode="puzzle" fen="W:W27,32:B18">27-22 18x27 32x21',
  'play, before the AI moves': 'mode="play">',
})) {
  const done = (page) => page.locator('.controls').waitFor();
  const html = `<damier-board ${rest}</damier-board>`;
  holdFiles(`Element: ${what}`, await downloads({ html, done }), 130);
}
holdFiles('damier-embed-all.js', ['damier-embed-all.js']);

const lines = readdirSync(source('web'), { recursive: true })
  .filter((name) => /\.(js|css)$/.test(name))
  .map((name) => readFileSync(source(`web/${name}`), 'utf8').split('\n').length - 1);
hold('Script and style under web/', sum(lines), 'lines', 33_000);

await browser.close();
