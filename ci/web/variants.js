// The files of the further variants. The site gives each variant a folder, which its service worker
// stores as one when the variant is first chosen; the other bundles carry them as chunks.
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { VARIANTS } from '../../wasm/variants.js';
import { packWeights } from '../../wasm/weight-packing.js';
import { digest, source } from './bundle.js';
import { puzzleFileOf } from './puzzles.js';

const FURTHER = /** @type {import('../../wasm/types.js').Variant[]} */ (
  Object.keys(VARIANTS)
).filter((name) => name !== 'international');

/** Each kind of file, by the folders that have one. @type {Record<string, () => [folder: string, contents: Promise<string | Uint8Array>][]>} */
const KINDS = {
  puzzles: () => FURTHER.map((name) => [name, puzzleFileOf(name)]),
  engine: () => [['variants', readFile(source('build/wasm/damier-variant-engine.wasm'))]],
  weights: () =>
    FURTHER.map((name) => [
      name,
      readFile(source(`core/ai/weights/${name}.bin`)).then(packWeights),
    ]),
};

/** @type {Record<string, Promise<Map<string, Buffer>>>} */
const made = {};

/** Gzipped here, since few hosts compress a type that they do not know. @param {string} kind */
const filesOf = (kind) =>
  (made[kind] ??= Promise.all(
    KINDS[kind]().map(
      async ([folder, contents]) =>
        /** @type {const} */ ([folder, gzipSync(await contents, { level: 9 })]),
    ),
  ).then((files) => new Map(files)));

/** @type {(kind: string, beside: import('./bundle.js').Files) => Promise<string>} */
async function fetched(kind, beside) {
  const all = await Promise.all(Object.keys(KINDS).map(filesOf));
  const hash = digest(Buffer.concat(all.flatMap((files) => [...files.values()])));
  for (const [folder, bytes] of await filesOf(kind))
    beside.set(`${folder}-${hash}/${kind}.bin`, bytes);
  return `import { download } from './wasm/assets/download.js';
    import { inflate } from './wasm/assets/inflate.js';
    export default (folder) => download(folder + '-${hash}/${kind}.bin').then(inflate);`;
}

/** @param {string} kind */
async function carried(kind) {
  const chunks = [...(await filesOf(kind)).keys()].map(
    (folder) => `${folder}: () => import('variant-chunk:${folder}.${kind}')`,
  );
  return `import { unpack } from './wasm/assets/inflate.js';
    export default (folder) => ({ ${chunks} })[folder]().then(unpack);`;
}

/**
 * `variant-file:KIND` is a function from a variant to the bytes of its file.
 * @param {import('./bundle.js').Files} [beside] receives the site's folders
 * @returns {import('esbuild').Plugin}
 */
export const variantFiles = (beside) => ({
  name: 'variant-files',
  setup(build) {
    build.onResolve({ filter: /^variant-(file|chunk):/ }, (asked) => {
      const [namespace, path] = asked.path.split(':');
      return { namespace, path };
    });
    build.onLoad({ filter: /./, namespace: 'variant-file' }, async ({ path }) => ({
      contents: await (beside ? fetched(path, beside) : carried(path)),
      resolveDir: source(),
    }));
    build.onLoad({ filter: /./, namespace: 'variant-chunk' }, async ({ path }) => {
      const [folder, kind] = path.split('.');
      return { contents: (await filesOf(kind)).get(folder)?.toString('base64'), loader: 'text' };
    });
  },
});
