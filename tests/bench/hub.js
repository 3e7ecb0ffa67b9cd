// The WebAssembly engine, speaking as much of Hub 2 as damier-match uses.
//   node tests/bench/hub.js [DIST]   DIST is a built dist/, by default this one
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const dist = process.argv[2] ?? fileURLToPath(new URL('../../dist', import.meta.url));
const { load } = await import(pathToFileURL(resolve(dist, 'damier.js')));
const damier = await load();

/** Hub names a capture by its ends and its victims. */
const hubText = ({ from, to, captures }) =>
  captures.length ? [from, to, ...captures].join('x') : `${from}-${to}`;

function moveOf(text) {
  const [from, to, ...captures] = text.split(/[-x]/).map(Number);
  return { from, to, captures };
}

const request = {};
const answers = {
  hub: () => 'id name=Damier\nwait',
  init: () => damier.search({ timeMs: 1000 }).then(() => 'ready'), // lets the compiler optimise
  ping: () => 'pong',
  'set-param': ({ name, value }) =>
    void (request[name] = name === 'variant' ? value : Number(value)),
  pos: ({ moves }) => void (request.moves = moves.split(' ').map(moveOf)),
  level: (limits) => void (request.timeMs = Math.round(1000 * limits['move-time'])),
  go: async () => `done move=${hubText((await damier.search(request)).move)}`,
  quit: () => process.exit(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const pairs = [...line.matchAll(/([\w-]+)=(?:"([^"]*)"|(\S+))/g)];
  const values = Object.fromEntries(pairs.map(([, name, quoted, bare]) => [name, quoted ?? bare]));
  const answer = await answers[line.split(' ')[0]]?.(values);
  if (answer) console.log(answer);
}
