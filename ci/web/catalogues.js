// Compiles the ICU messages of web/i18n to plain functions, so that no parser and no eval ships.
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import * as formats from '../../web/i18n/formats.js';
import { LANGUAGES, localeOf } from '../../web/i18n/language.js';
import { bundle, digest, inFolder, source } from './bundle.js';

const module = source('web/i18n/formats.js');
const customFormatters = Object.fromEntries(
  Object.entries(formats).map(([id, formatter]) => [id, { formatter, id, module }]),
);

/** @param {string} language */
export const compilerFor = (language) =>
  new MessageFormat(localeOf(language), {
    customFormatters: /** @type {any} */ (customFormatters),
  });

/** Each carries the few lines that it formats with, which would otherwise cost a request. @param {string} path */
async function compile(path) {
  const messages = { [basename(path, '.json')]: JSON.parse(await readFile(path, 'utf8')) };
  const contents = compileModule(compilerFor(basename(dirname(path))), messages);
  const { files } = await bundle({ stdin: { contents, resolveDir: source() } });
  return [...files.values()][0];
}

/** @type {Record<string, Promise<string>>} */
const compiled = {};

/** @param {string} path */
const moduleOf = (path) => (compiled[path] ??= compile(path));

/** @type {import('esbuild').Plugin} */
export const catalogues = {
  name: 'catalogues',
  setup(build) {
    build.onLoad({ filter: /web.i18n.[\w-]+[/\\]\w+\.json$/ }, async ({ path }) => ({
      contents: await moduleOf(path),
    }));
  },
};

/** @param {string} language */
async function modulesOf(language) {
  const folder = source(`web/i18n/${language}`);
  /** @type {(name: string) => Promise<[string, string]>} */
  const entry = async (name) => [name.replace(/json$/, 'js'), await moduleOf(`${folder}/${name}`)];
  return Promise.all((await readdir(folder)).map(entry));
}

/**
 * The site gives each language a folder, which its service worker stores as one. The page then
 * needs a name for each language, not one for each catalogue.
 * @param {import('./bundle.js').Files} beside receives the folders
 * @returns {Promise<import('esbuild').Plugin>}
 */
export async function cataloguesInFolders(beside) {
  /** @type {Record<string, string>} */
  const folders = {};
  for (const language of LANGUAGES) {
    const modules = await modulesOf(language);
    folders[language] = `${language}-${digest(modules.join())}`;
    for (const [name, text] of inFolder(folders[language], modules)) beside.set(name, text);
  }
  // A browser remembers a failed import, but not a failed fetch.
  const contents = `
    const urlOf = (language, topic) =>
      new URL(${JSON.stringify(folders)}[language] + '/' + topic + '.js', import.meta.url);
    export const importCatalogue = (language, topic) => import(urlOf(language, topic));
    export const isInReach = (language) =>
      fetch(urlOf(language, 'common')).then(({ ok }) => ok, () => false);`;
  return {
    name: 'catalogues-in-folders',
    setup: (build) => build.onLoad({ filter: /web.app.ui.catalogues\.js$/ }, () => ({ contents })),
  };
}
