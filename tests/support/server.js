import { once } from 'node:events';
import { createServer } from 'node:http';
import { bundleOne, source } from '../../ci/web/bundle.js';
import { plugins } from '../../ci/web/plugins.js';
import { answerFrom, fileAnswer } from '../../web/server/files.js';

export const DIST = source('dist');

/**
 * Serves a folder on loopback. The options are read at each request, so a test may change them.
 * - `files`: more files, by name; `null` makes one missing
 * - `headers`: sent with every answer
 * - `base`: the sub-folder that it all lives in, such as `/club/dames/`
 */
export async function serve({ folder = DIST, files = {}, headers = {}, base = '/' } = {}) {
  const requests = [];
  const missing = { status: 404, headers: {}, body: '' };

  function answer({ method, url }) {
    if (url === '/favicon.ico') return { ...missing, status: 204 };
    if (!url.startsWith(base)) return missing;
    const name = url.slice(base.length).split('?')[0] || 'index.html';
    requests.push(name);
    if (!Object.hasOwn(files, name)) return answerFrom(folder, method, `/${name}`);
    return files[name] === null ? missing : fileAnswer(name, files[name]);
  }

  const server = createServer(async (request, response) => {
    const reply = await answer(request);
    response.writeHead(reply.status, { ...reply.headers, ...headers }).end(reply.body);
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
