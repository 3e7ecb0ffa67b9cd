import { lookup } from 'mrmime';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { bundleOne, source } from '../../ci/web/bundle.js';
import { plugins } from '../../ci/web/plugins.js';

export const DIST = source('dist');

/**
 * Serves a folder on loopback. The options are read at each request, so a test may change them.
 * - `files`: more files, by name; `null` makes one missing
 * - `headers`: sent with every answer
 * - `base`: the sub-folder that it all lives in, such as `/club/dames/`
 */
export async function serve({ folder = DIST, files = {}, headers = {}, base = '/' } = {}) {
  const requests = [];
  const serveFile = sirv(folder, { dev: true, etag: true });

  const server = createServer((request, response) => {
    const { url } = request;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (url === '/favicon.ico') return response.writeHead(204).end();
    if (!url.startsWith(base)) return response.writeHead(404).end();
    const name = url.slice(base.length).split('?')[0] || 'index.html';
    requests.push(name);
    // Chromium would report the missing file as an error.
    if (name === 'relay.json' && !Object.hasOwn(files, name)) return response.writeHead(204).end();
    if (!Object.hasOwn(files, name))
      return serveFile(Object.assign(request, { url: `/${name}` }), response);
    if (files[name] === null) return response.writeHead(404).end();
    const type = (lookup(name) ?? 'application/octet-stream').replace(
      /^text\/.*/,
      '$&; charset=utf-8',
    );
    return response
      .writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' })
      .end(files[name]);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  function close() {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    return closed;
  }
  return { url: origin + base, origin, files, headers, requests, close };
}

/** A test's own script as one module, with all that it imports, WebAssembly included. */
export const bundleScript = (path) =>
  bundleOne(source(path), { format: 'esm', minify: false, plugins: plugins('single') });
