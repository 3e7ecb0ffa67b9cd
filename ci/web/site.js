// index.html and what it loads.
import { bundle, bundleOne, hashedName, inFolder, withImports } from './bundle.js';
import { makeInstallable } from './offline.js';
import { addContentPolicy, addToHead, readAppFile, replacePart } from './page.js';
import { plugins } from './plugins.js';

export async function buildSite() {
  /** @type {import('./bundle.js').Files} */
  const assets = new Map();
  const { files, outputs } = await bundle({
    entryPoints: ['web/app/app.js'],
    splitting: true,
    entryNames: '[name]-[hash]',
    plugins: plugins('site', assets),
  });
  for (const [name, text] of files) assets.set(name, text);

  /** @type {(name: string, contents: string) => string} */
  const add = (name, contents) => {
    assets.set(hashedName(name, contents), contents);
    return hashedName(name, contents);
  };
  const chunkOf = (/** @type {string} */ entry) =>
    Object.keys(outputs).filter((name) => outputs[name].entryPoint === entry);

  const names = {
    'app.js': chunkOf('web/app/app.js')[0],
    'app.css': add('app.css', await bundleOne('web/app/app.css')),
    'icon.svg': add('icon.svg', await readAppFile('icon.svg')),
  };
  let html = await readAppFile('index.html');
  for (const [name, built] of Object.entries(names)) {
    html = replacePart(html, new RegExp(`"(\\./)?${name}"`, 'g'), `"assets/${built}"`);
  }

  // The first board needs these, and the browser would otherwise find them one after the other.
  const first = [names['app.js'], ...chunkOf('web/app/play/screen.js')];
  const preloads = [...new Set(first.flatMap((name) => withImports(outputs, name)))]
    .slice(1)
    .map((name) => `<link rel="modulepreload" href="assets/${name}" />`);
  const rules = [...assets.keys()].find((name) => name.startsWith('damier-rules'));
  preloads.push(`<link rel="preload" href="assets/${rules}" as="fetch" crossorigin />`);
  html = addToHead(html, preloads);

  const own = "'self'";
  html = addContentPolicy(html, { own, script: own, style: own, worker: own });
  return makeInstallable(html, inFolder('assets', assets));
}
