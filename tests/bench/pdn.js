// Reading PDN in WebAssembly: time and memory for collections of growing size, and how each
// extreme kind of text grows.
// Run it after ci/build, on an idle machine: node tests/bench/pdn.js [ANOTHER_CHECKOUT]
// Another built checkout of Damier reads the 10,000 games in turn with this one.
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { collectionOf, EXTREMES } from '../support/pdn.js';
import { run } from '../support/programs.js';

const MB = 1e6;
// The library keeps its module's memory to itself.
const { instantiate } = WebAssembly;
let instance;
WebAssembly.instantiate = async (...parts) => (instance = await instantiate(...parts));
const HERE = fileURLToPath(new URL('../..', import.meta.url));
const [checkout, way, file] = process.argv.slice(2);
const { load } = await import(pathToFileURL(resolve(way ? checkout : HERE, 'dist/damier.js')));
const damier = await load();

const WAYS = {
  readPdn: (bytes) => damier.readPdn(bytes),
  'one pdn.read': (bytes) => damier.call({ op: 'pdn.read', text: bytes.toString() }).games,
};

function measureHere(way, file) {
  const bytes = readFileSync(file);
  const started = performance.now();
  const games = WAYS[way](bytes).length;
  const seconds = (performance.now() - started) / 1000;
  const memory = instance.exports.memory.buffer.byteLength / MB;
  return { games, seconds, memory, peak: (process.resourceUsage().maxRSS * 1024) / MB };
}

/** In a process of its own, whose peak memory is that of this reading alone. */
async function measure(way, file, checkout = HERE) {
  return JSON.parse(
    await run(process.execPath, [fileURLToPath(import.meta.url), checkout, way, file]),
  );
}

const figures = ({ seconds, memory, peak }) =>
  `${seconds.toFixed(2)} s, ${memory.toFixed(0)} MB (${peak.toFixed(0)} MB)`;

/** The median of some runs of each. */
async function compare(file) {
  const runs = [[], []];
  for (let run = 0; run < 7; run++)
    for (const [at, folder] of [HERE, checkout].entries())
      runs[at].push(await measure('readPdn', file, folder));
  const [ours, theirs] = runs.map((results) => results.sort((a, b) => a.seconds - b.seconds)[3]);
  const share = (ours.seconds / theirs.seconds).toFixed(2);
  console.log(`10000 games: ${figures(ours)} against ${figures(theirs)}, ${share} of the time`);
}

async function main() {
  const folder = await mkdtemp(join(tmpdir(), 'damier-'));
  const file = join(folder, 'games.pdn');
  console.log("Memory: the module's, and in brackets the peak of the whole Node process.");
  for (const count of [1000, 20_000, 10_000]) {
    const text = collectionOf(damier, count);
    await writeFile(file, text);
    for (const way of Object.keys(WAYS)) {
      const result = await measure(way, file);
      if (result.games !== count) throw new Error(`${result.games} games read out of ${count}`);
      console.log(
        `${count} games, ${(text.length / MB).toFixed(1)} MB, ${way}: ${figures(result)}`,
      );
    }
  }
  if (checkout) await compare(file);
  for (const [name, [make]] of Object.entries(EXTREMES)) {
    const results = [];
    for (const size of [0.5, 5]) {
      await writeFile(file, make(size * MB));
      results.push(await measure('readPdn', file).catch(({ stderr }) => console.error(stderr)));
    }
    const [small, large] = results;
    if (!small || !large) {
      console.log(`${name}: FAILED`);
      process.exitCode = 1;
      continue;
    }
    const growth = (large.seconds / small.seconds).toFixed(1);
    console.log(`${name}: 0.5 MB in ${figures(small)}; 5 MB in ${figures(large)}, ${growth} times`);
  }
  await rm(folder, { recursive: true });
}

if (way) console.log(JSON.stringify(measureHere(way, file)));
else await main();
