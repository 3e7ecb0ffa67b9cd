// index.html and what it loads.
import { readFile } from 'node:fs/promises';
import { bundle, bundleOne, hashedName, inFolder, source, withImports } from './bundle.js';
import { plugins } from './plugins.js';

/** @param {string} name */
export const readAppFile = (name) => readFile(source(`web/app/${name}`), 'utf8');

/**
 * Replaces a part of the page that must be there.
 * @param {string} html
 * @param {string | RegExp} part
 * @param {string} replacement
 */
export function replacePart(html, part, replacement) {
  const changed = html.replace(part, () => replacement);
  if (changed === html) throw new Error(`web/app/index.html has no ${part}`);
  return changed;
}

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
  html = replacePart(html, '</head>', `${preloads.join('\n')}\n</head>`);

  return inFolder('assets', assets).set('index.html', html);
}
