#!/usr/bin/env node
import { once } from 'node:events';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

// A browser keeps saved games by address, so the port is the same from one day to the next.
const USUAL_PORT = 3228;

const HELP = `Usage: damier [--port N]

Serves the game of draughts to this computer alone, and prints its address.

  --port N   listen on this port, or with 0 on any free one (default: ${USUAL_PORT})
  --help     print this
  --version  print the version`;

/** This script is bundled into the folder that it serves. */
const DIST = realpathSync(fileURLToPath(new URL('.', import.meta.url)));

const serveFile = sirv(DIST, { dev: true, etag: true });

/** sirv would follow a link out of the folder, and serve a folder's page under the wrong address. @type {(...exchange: Parameters<import('node:http').RequestListener>) => unknown} */
function answer(request, response) {
  if (!/^(GET|HEAD)$/.test(request.method ?? '')) return response.writeHead(405).end();
  // sirv throws on some ranges and misreads others, and a server may always send the whole file.
  delete request.headers.range;
  try {
    const [path] = (request.url ?? '').split('?');
    const file = realpathSync(join(DIST, decodeURIComponent(path)));
    if (!(file + sep).startsWith(DIST + sep)) return response.writeHead(404).end();
    if (path.endsWith('/') || !statSync(file).isDirectory()) return serveFile(request, response);
    return response.writeHead(301, { location: `./${path.split('/').pop()}/` }).end();
  } catch {
    return response.writeHead(404).end();
  }
}

/** @param {number} port */
async function listen(port) {
  const server = createServer(answer);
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
  if (values.version)
    return JSON.parse(readFileSync(join(DIST, '../package.json'), 'utf8')).version;
  return `Damier is at http://127.0.0.1:${await listenOn(values.port)}/ (Ctrl+C stops it)`;
}

main().then(console.log, (error) => {
  console.error(`damier: ${error.message}`);
  process.exitCode = 1;
});
