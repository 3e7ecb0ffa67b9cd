// The element for webmasters. A module needs CORS to load from another origin and cannot load from
// file:// at all, so esbuild's chunks are turned into classic scripts, which load anywhere.
import { transform } from 'esbuild';
import { readdir, readFile } from 'node:fs/promises';
import { bundle, bundleOne, inFolder, source, withImports } from './bundle.js';
import { buildLicences, licenceComment } from './licences.js';
import { plugins, workerScript } from './plugins.js';
import { zip } from './zip.js';

const ELEMENT = 'web/embed/embed.js';
const inject = [source('web/embed/trusted-worker.js')];

/** @type {import('esbuild').Plugin} The element never solves, and has trees in place of the package's games. */
const withoutSolver = {
  name: 'without-solver',
  setup(build) {
    build.onResolve({ filter: /damier-solver/ }, () => ({ external: true }));
    build.onLoad({ filter: /wasm.game\.js$/ }, () => ({
      contents: 'export const gamesOn = () => {};',
    }));
  },
};

/** @param {string} list as in `a as b,c` */
const gettersFor = (list) =>
  list.split(',').map((item) => {
    const [local, name = local] = item.split(' as ');
    return `get ${name}(){return ${local}}`;
  });

/**
 * A module as the function that chunk-loader.js runs.
 * @type {(text: string, charset: 'ascii' | 'utf8') => Promise<string>}
 */
async function asFunction(text, charset) {
  const script = text
    .replaceAll(/\bimport\((?="\.\/)/g, 'importChunk(')
    // esbuild would repeat its helpers for exports in every chunk.
    .replace(/export\{([^{}]+)\};\s*$/, (_, list) => `module.exports={${gettersFor(list)}}`);
  const { code } = await transform(script, {
    format: 'cjs',
    minify: true,
    charset,
    define: { 'import.meta.url': 'chunkUrl' },
  });
  return `function(module,require,importChunk,chunkUrl){"use strict";${code}}`;
}

async function buildScripts() {
  const { files, outputs } = await bundle({
    entryPoints: [ELEMENT],
    splitting: true,
    inject,
    plugins: [withoutSolver, ...plugins('embed')],
  });
  const first = withImports(outputs, 'embed.js');
  const inlined = [];
  /** @type {Record<string, string[]>} */
  const needs = {};
  /** @type {import('./bundle.js').Files} */
  const scripts = new Map([['embed/worker.js', await workerScript()]]);
  // A classic script is read in its host page's encoding, unless it begins with a byte order mark.
  // The first may be joined to other scripts by a CMS, so it is ASCII instead.
  for (const [name, text] of files) {
    if (first.includes(name)) {
      inlined.push(`${JSON.stringify(name)}:${await asFunction(text, 'ascii')}`);
      continue;
    }
    const chunk = await asFunction(text, 'utf8');
    scripts.set(`embed/${name}`, `\uFEFFdocument.currentScript.damierChunk=${chunk}`);
    const others = withImports(outputs, name).filter((one) => one !== name && !first.includes(one));
    if (outputs[name].entryPoint && others.length > 0) needs[name] = others;
  }
  const loader = await bundleOne('ci/web/chunk-loader.js', { globalName: 'loader' });
  const start = `loader.start("embed.js",${JSON.stringify(needs)},{${inlined}})`;
  return scripts.set('damier-embed.js', `(()=>{${loader};${start}})();\n`);
}

/** @type {(from: string, to: string) => Promise<import('./bundle.js').Files>} */
async function copyFolder(from, to) {
  /** @type {import('./bundle.js').Files} */
  const files = new Map();
  for (const name of await readdir(source(from))) {
    files.set(name, await readFile(source(`${from}/${name}`)));
  }
  return inFolder(to, files);
}

/** All that a webmaster copies. The licence lies in embed/, where it overwrites nothing of theirs. */
async function buildElementFiles() {
  const files = new Map([
    ...(await buildScripts()),
    ...(await copyFolder('web/embed/iframe', 'embed')),
    ...inFolder('embed', await buildLicences()),
  ]);
  return { files, archive: zip(files) };
}

/** @type {ReturnType<typeof buildElementFiles> | undefined} */
let built;

export const elementFiles = () => (built ??= buildElementFiles());

export async function buildEmbed() {
  const allInOne = await bundleOne(ELEMENT, {
    charset: 'ascii',
    plugins: [withoutSolver, ...plugins('single')],
    inject,
  });
  const { files, archive } = await elementFiles();
  return new Map([...files, ...(await copyFolder('web/embed/examples', 'examples'))])
    .set('damier-element.zip', archive)
    .set('damier-embed-all.js', allInOne + (await licenceComment()));
}
