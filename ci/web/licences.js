// The notices of all the code that ships in dist/.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { source } from './bundle.js';

/** The folder that CMake compiled cJSON from. */
async function cjsonFolder() {
  const cache = await readFile(source('build/wasm/CMakeCache.txt'), 'utf8');
  const folder = cache.match(/^CJSON_(?:SOURCE|FETCHED)_DIR:\w+=(.+)$/m)?.[1];
  if (!folder) throw new Error('build/wasm was configured without cJSON');
  return folder;
}

async function licences() {
  const notices = {
    Damier: source('LICENSE'),
    'cJSON, which is compiled into the WebAssembly modules': join(await cjsonFolder(), 'LICENSE'),
    'Lit, which is bundled into the page and the element': source('node_modules/lit/LICENSE'),
    'uqr, which draws QR codes in the page': source('node_modules/uqr/LICENSE'),
    'The messageformat runtime, which is bundled with the catalogues': source(
      'node_modules/@messageformat/runtime/LICENSE',
    ),
    'idb, which is bundled into the page': source('node_modules/idb/LICENSE'),
    'fflate, which is bundled into the page': source('node_modules/fflate/LICENSE'),
    'chardet, which finds the encoding of a file': source('node_modules/chardet/LICENSE'),
    'ts-fsrs, which is bundled into the page': source('node_modules/ts-fsrs/LICENSE'),
    'make-plural, whose rules are in the catalogues': source('node_modules/make-plural/LICENSE'),
    'sirv, mrmime, totalist and @polka/url, which are bundled into serve.js': source(
      'node_modules/mrmime/license',
    ),
  };
  const texts = Object.entries(notices).map(
    async ([title, path]) => `${title}\n\n${(await readFile(path, 'utf8')).trim()}\n`,
  );
  return (await Promise.all(texts)).join(`\n${'='.repeat(80)}\n\n`).replaceAll('\r', '');
}

export const buildLicences = async () => new Map([['licenses.txt', await licences()]]);

/** For the files that are passed on alone, without licenses.txt. */
export const licenceComment = async () => `/*!\n${await licences()}*/\n`;
