import { readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** @typedef {{ status: number, headers: Record<string, string>, body: string | Uint8Array }} Answer */

/** @type {(status: number, text: string, headers?: Record<string, string>) => Answer} */
const plain = (status, text, headers) => ({
  status,
  headers: { 'content-type': TYPES['.txt'], ...headers },
  body: `${text}\n`,
});

/** @type {(name: string, body: string | Uint8Array) => Answer} */
export const fileAnswer = (name, body) => ({
  status: 200,
  headers: {
    'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  },
  body,
});

/**
 * Answers a request from the files in a folder, and from nothing outside it, links included.
 * @param {string} folder
 * @param {string} method
 * @param {string} url the request's path and query
 * @returns {Promise<Answer>}
 */
export async function answerFrom(folder, method, url) {
  if (method !== 'GET' && method !== 'HEAD') {
    return plain(405, 'Method not allowed', { allow: 'GET, HEAD' });
  }
  try {
    const path = url.split('?')[0];
    const name = decodeURIComponent(path.endsWith('/') ? `${path}index.html` : path);
    const root = await realpath(folder);
    const file = await realpath(join(root, name));
    if (!file.startsWith(root + sep)) return plain(404, 'Not found');
    if (!(await stat(file)).isDirectory()) return fileAnswer(file, await readFile(file));
    return plain(301, 'Moved', { location: `./${path.split('/').pop()}/` });
  } catch {
    return plain(404, 'Not found');
  }
}
