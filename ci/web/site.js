// index.html and what it loads.
import { readFile } from 'node:fs/promises';
import { bundle, bundleOne, hashedName, inFolder, source, withImports } from './bundle.js';
import { cataloguesInFolders } from './catalogues.js';
import { makeInstallable } from './offline.js';
import { addContentPolicy, addToHead, readAppFile, readPage, replacePart } from './page.js';
import { plugins } from './plugins.js';

const ENTRY = 'web/app/shell/app.js';
const FIRST = ['web/app/shell/start.js', 'web/app/screens/play/screen.js'];

/**
 * esbuild makes a chunk for each set of entry points that share some code. If all that is loaded
 * later imports what the first screen needs, that is one chunk and one request, not some twenty.
 * @param {string[]} later
 * @returns {import('esbuild').Plugin}
 */
const oneFirstChunk = (later) => ({
  name: 'one-first-chunk',
  setup(build) {
    const imports = FIRST.map((path) => `import ${JSON.stringify(source(path))};`).join('');
    build.onLoad({ filter: /\.js$/ }, async ({ path }) =>
      later.includes(path) ? { contents: (await readFile(path, 'utf8')) + imports } : undefined,
    );
  },
});

/** @param {import('./bundle.js').Files} assets receives the files that the scripts fetch */
async function bundleScripts(assets) {
  const words = await cataloguesInFolders(assets);
  /** @param {import('esbuild').Plugin[]} more */
  const split = (...more) =>
    bundle({
      entryPoints: [ENTRY],
      splitting: true,
      entryNames: '[name]-[hash]',
      plugins: [words, ...plugins('site', assets), ...more],
    });
  const later = Object.values((await split()).outputs)
    .map(({ entryPoint = '' }) => entryPoint)
    .filter((path) => /^web\/.*\.js$/.test(path) && path !== ENTRY);
  return split(oneFirstChunk(later.map((path) => source(path))));
}

export async function buildSite() {
  /** @type {import('./bundle.js').Files} */
  const assets = new Map();
  const { files, outputs } = await bundleScripts(assets);
  for (const [name, text] of files) assets.set(name, text);

  /** @type {(name: string, contents: string) => string} */
  const add = (name, contents) => {
    assets.set(hashedName(name, contents), contents);
    return hashedName(name, contents);
  };
  const chunkOf = (/** @type {string} */ entry) =>
    Object.keys(outputs).filter((name) => outputs[name].entryPoint === entry);

  const names = {
    'app.js': chunkOf(ENTRY)[0],
    'app.css': add('app.css', await bundleOne('web/app/shell/app.css')),
    'icon.svg': add('icon.svg', await readAppFile('icon.svg')),
  };
  let html = await readPage();
  for (const [name, built] of Object.entries(names)) {
    html = replacePart(html, new RegExp(`"(\\./)?${name}"`, 'g'), `"assets/${built}"`);
  }

  // The first board needs these, and the browser would otherwise find them one after the other.
  // It asks for six files at a time, so the entry's own imports come first.
  const first = [ENTRY, ...FIRST].flatMap(chunkOf);
  const scripts = new Set(first.flatMap((name) => withImports(outputs, name).reverse()));
  scripts.delete(names['app.js']);
  html = addToHead(
    html,
    [...scripts].map((name) => `<link rel="modulepreload" href="assets/${name}" />`),
  );

  const own = "'self'";
  html = addContentPolicy(html, { own, script: own, style: own, worker: own });
  return makeInstallable(html, inFolder('assets', assets));
}
