// Each variant's search in WebAssembly, as a share of the international engine's nodes a second.
// Run it after ci/build.
import { load } from '../../dist/damier.js';

const ROUNDS = 5;
const NODES = 500_000;
const TARGET_PERCENT = 60;
const SHARES_OF_A_GAME = [0, 0.2, 0.4, 0.6];

const damier = await load();

/** Positions from the opening to the ending of a game between two middling players. */
async function searchesOf(variant) {
  const moves = [];
  while (moves.length < 120 && !damier.call({ op: 'state', variant, moves }).outcome) {
    moves.push((await damier.search({ variant, moves, level: 9, seed: 1 })).move.text);
  }
  return SHARES_OF_A_GAME.map((share) => ({
    variant,
    moves: moves.slice(0, Math.floor(share * moves.length)),
    nodes: NODES,
  }));
}

/** Processor time, which a busy machine disturbs less than the clock; it includes the worker's. */
async function speedOf(searches) {
  const start = process.cpuUsage();
  let nodes = 0;
  for (const request of searches) nodes += (await damier.search(request)).nodes;
  const { user, system } = process.cpuUsage(start);
  return nodes / (user + system);
}

const variants = [];
for (const { name } of damier.call({ op: 'info' }).variants) {
  variants.push({ name, searches: await searchesOf(name), speeds: [] });
}
// The variants take turns, so that a machine whose speed drifts treats them alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { searches, speeds } of variants) speeds.push(await speedOf(searches));
}

const median = ({ speeds }) => speeds.sort((a, b) => a - b)[ROUNDS >> 1];
console.log(`Millions of nodes a second, median of ${ROUNDS}`);
for (const variant of variants) {
  const percent = (100 * median(variant)) / median(variants[0]);
  const verdict = percent < TARGET_PERCENT ? `, UNDER ${TARGET_PERCENT}%` : '';
  console.log(
    `${variant.name.padEnd(14)} ${median(variant).toFixed(1)}, ${percent.toFixed(0)}%${verdict}`,
  );
}
