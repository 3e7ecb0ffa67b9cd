// What makes the site installable and lets it run without a network.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { bundleOne, digest, source } from './bundle.js';
import { addToHead } from './page.js';

const MANIFEST = 'manifest.webmanifest';

/** @param {string | Uint8Array} contents */
export const integrity = (contents) =>
  `sha256-${createHash('sha256').update(contents).digest('base64')}`;

/** @param {string} name */
const read = (name) => readFile(source(`web/app/shell/offline/${name}`));

/**
 * The site with its manifest, its icons and the service worker that stores them all.
 * @param {string} html index.html
 * @param {import('./bundle.js').Files} assets all that it may load
 */
export async function makeInstallable(html, assets) {
  const manifest = await read(MANIFEST);
  const site = new Map(assets).set(MANIFEST, manifest);
  for (const { src } of JSON.parse(String(manifest)).icons) site.set(src, await read(src));

  const files = Object.fromEntries([...site].map(([name, body]) => [name, integrity(body)]).sort());
  const version = digest(html + JSON.stringify(files));
  const worker = await bundleOne('web/app/shell/offline/service-worker.js', {
    define: { RELEASE: JSON.stringify({ version, files }) },
  });
  const page = addToHead(html, [
    `<meta name="damier-version" content="${version}" />`,
    `<link rel="manifest" href="${MANIFEST}" />`,
    '<link rel="apple-touch-icon" href="icon-maskable.png" />',
  ]);
  return site.set('index.html', page).set('service-worker.js', worker);
}
