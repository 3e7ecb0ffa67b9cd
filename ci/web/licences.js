// The notices of all the code that ships in dist/.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { source } from './bundle.js';
import { bundleServer } from './server.js';

/** The folder that CMake compiled cJSON from. */
async function cjsonFolder() {
  const cache = await readFile(source('build/wasm/CMakeCache.txt'), 'utf8');
  const folder = cache.match(/^CJSON_(?:SOURCE|FETCHED)_DIR:\w+=(.+)$/m)?.[1];
  if (!folder) throw new Error('build/wasm was configured without cJSON');
  return folder;
}

/** @returns {Promise<Record<string, string>>} the licence file of each package in serve.js */
async function serverNotices() {
  const [{ inputs }] = Object.values((await bundleServer()).outputs);
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const notices = [...new Set(folders)].sort().map(async (folder) => {
    // These two have no licence file, and the same author and licence as mrmime.
    const from = folder.replace(/\/(sirv|@polka\/url)$/, '/mrmime');
    const file = (await readdir(source(from))).find((name) => /^licen[cs]e/i.test(name));
    const title = `${folder.replace(/.*node_modules\//, '')}, which is bundled into serve.js`;
    return [title, source(`${from}/${file}`)];
  });
  return Object.fromEntries(await Promise.all(notices));
}

/** @param {Record<string, string>} [more] */
async function licences(more) {
  const notices = {
    Damier: source('LICENSE'),
    'cJSON, which is compiled into the WebAssembly modules': join(await cjsonFolder(), 'LICENSE'),
    'Lit, which is bundled into the page and the element': source('node_modules/lit/LICENSE'),
    'uqr, which draws QR codes in the page': source('node_modules/uqr/LICENSE'),
    'The messageformat runtime, which is bundled with the catalogues': source(
      'node_modules/@messageformat/runtime/LICENSE',
    ),
    'idb, which is bundled into the page': source('node_modules/idb/LICENSE'),
    'Comlink, which is bundled into the page': source('node_modules/comlink/LICENSE'),
    'fflate, which is bundled into the page': source('node_modules/fflate/LICENSE'),
    'chardet, which finds the encoding of a file': source('node_modules/chardet/LICENSE'),
    'ts-fsrs, which is bundled into the page': source('node_modules/ts-fsrs/LICENSE'),
    'make-plural, whose rules are in the catalogues': source('node_modules/make-plural/LICENSE'),
    'u8-mqtt-packet, which speaks to a relay': source('node_modules/u8-mqtt-packet/LICENSE'),
    '@noble/ciphers, which seals live games': source('node_modules/@noble/ciphers/LICENSE'),
    '@noble/hashes, which derives their keys': source('node_modules/@noble/hashes/LICENSE'),
    ...more,
  };
  const texts = Object.entries(notices).map(
    async ([title, path]) => `${title}\n\n${(await readFile(path, 'utf8')).trim()}\n`,
  );
  return (await Promise.all(texts)).join(`\n${'='.repeat(80)}\n\n`).replaceAll('\r', '');
}

export const buildLicences = async () =>
  new Map([['licenses.txt', await licences(await serverNotices())]]);

/** For the files that are passed on alone, without licenses.txt. */
export const licenceComment = async () => `/*!\n${await licences()}*/\n`;
