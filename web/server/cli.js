#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { answerFrom } from './files.js';

// A browser keeps saved games by address, so the port is the same from one day to the next.
const USUAL_PORT = 3228;

const HELP = `Usage: damier [--port N]

Serves the game of draughts to this computer alone, and prints its address.

  --port N   listen on this port, or with 0 on any free one (default: ${USUAL_PORT})
  --help     print this
  --version  print the version`;

const fromTop = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @param {number} port */
async function listen(port) {
  const server = createServer(async ({ method = '', url = '' }, response) => {
    const { status, headers, body } = await answerFrom(fromTop('dist'), method, url);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

/** @param {string | undefined} wish */
async function listenOn(wish) {
  if (wish !== undefined) {
    if (/^\d+$/.test(wish) && Number(wish) < 65536) return listen(Number(wish));
    throw new Error(`--port takes a number from 0 to 65535, not "${wish}"`);
  }
  return listen(USUAL_PORT).catch(() => {
    console.error(`Port ${USUAL_PORT} is taken. Games saved there will not show at this address.`);
    return listen(0);
  });
}

async function main() {
  const { values } = parseArgs({
    options: { port: { type: 'string' }, help: { type: 'boolean' }, version: { type: 'boolean' } },
  });
  if (values.help) return HELP;
  if (values.version) return JSON.parse(readFileSync(fromTop('package.json'), 'utf8')).version;
  if (!existsSync(fromTop('dist/index.html'))) throw new Error('dist/ is not built: run ci/build');
  return `Damier is at http://127.0.0.1:${await listenOn(values.port)}/ (Ctrl+C stops it)`;
}

main().then(console.log, (error) => {
  console.error(`damier: ${error.message}`);
  process.exitCode = 1;
});
