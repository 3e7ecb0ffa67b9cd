#!/usr/bin/env node
import { once } from 'node:events';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { openRelay, RELAY_PATH } from './broker.js';

// A browser keeps saved games by address, so the port is the same from one day to the next.
const USUAL_PORT = 3228;

const HELP = `Usage: damier [--port N] [--host ADDRESS]

Serves the game of draughts, with a relay for live games, and prints its address.

  --port N        listen on this port, or with 0 on any free one (default: ${USUAL_PORT})
  --host ADDRESS  serve other devices too: one address of this computer, or 0.0.0.0 for all
  --help          print this
  --version       print the version`;

/** This script is bundled into the folder that it serves. */
const DIST = realpathSync(fileURLToPath(new URL('.', import.meta.url)));

const serveFile = sirv(DIST, { dev: true, etag: true });

/** sirv would follow a link out of the folder, and serve a folder's page under the wrong address. @type {(...exchange: Parameters<import('node:http').RequestListener>) => unknown} */
function answer(request, response) {
  if (!/^(GET|HEAD)$/.test(request.method ?? '')) return response.writeHead(405).end();
  // sirv throws on some ranges and misreads others, and a server may always send the whole file.
  delete request.headers.range;
  const [path] = (request.url ?? '').split('?');
  if (path === '/relay.json') {
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-cache' });
    return response.end(JSON.stringify({ url: `ws://${request.headers.host}${RELAY_PATH}` }));
  }
  try {
    const file = realpathSync(join(DIST, decodeURIComponent(path)));
    if (!(file + sep).startsWith(DIST + sep)) return response.writeHead(404).end();
    if (path.endsWith('/') || !statSync(file).isDirectory()) return serveFile(request, response);
    return response.writeHead(301, { location: `./${path.split('/').pop()}/` }).end();
  } catch {
    return response.writeHead(404).end();
  }
}

/** A site that has its name resolve to this computer must not pass for the page. @param {import('node:http').IncomingMessage} request */
const isForLoopback = ({ headers: { host = '' } }) =>
  /^(127\.0\.0\.1|(.+\.)?localhost)(:\d+)?$/.test(host);

/** @type {(port: number, host?: string) => Promise<import('node:net').AddressInfo>} */
async function listen(port, host) {
  const server = createServer(answer);
  await once(server.listen(port, host ?? '127.0.0.1'), 'listening');
  openRelay(server, host ? {} : { admits: isForLoopback });
  return /** @type {import('node:net').AddressInfo} */ (server.address());
}

/** @param {{ port?: string, host?: string }} wish */
async function listenOn({ port, host }) {
  if (host === '') throw new Error('--host takes an address, such as 0.0.0.0');
  if (port !== undefined) {
    if (/^\d+$/.test(port) && Number(port) < 65536) return listen(Number(port), host);
    throw new Error(`--port takes a number from 0 to 65535, not "${port}"`);
  }
  return listen(USUAL_PORT, host).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    console.error(`Port ${USUAL_PORT} is taken. Games saved there will not show at this address.`);
    return listen(0, host);
  });
}

/** Where a server that listens on every address is reached from other devices. */
function ownAddresses() {
  const found = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  return found.length > 0 ? found.map(({ address }) => address) : ['127.0.0.1'];
}

async function main() {
  const [text, flag] = /** @type {const} */ ([{ type: 'string' }, { type: 'boolean' }]);
  const { values } = parseArgs({ options: { port: text, host: text, help: flag, version: flag } });
  if (values.help) return HELP;
  if (values.version)
    return JSON.parse(readFileSync(join(DIST, '../package.json'), 'utf8')).version;
  const { address, port } = await listenOn(values);
  const hosts = ['0.0.0.0', '::'].includes(address) ? ownAddresses() : [address];
  const [first, ...others] = hosts.map(
    (host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`,
  );
  return [
    `Damier is at ${first} (Ctrl+C stops it)`,
    ...(values.host ? [renderUnicodeCompact(first, { border: 2 })] : []),
    ...others.map((url) => `It is also at ${url}`),
  ].join('\n');
}

main().then(console.log, (error) => {
  console.error(`damier: ${error.message}`);
  process.exitCode = 1;
});
