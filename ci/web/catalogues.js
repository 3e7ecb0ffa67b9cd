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

/** The site's first screen needs these, and gets them in the file of the first. */
const FIRST_TOPICS = ['common', 'board', 'game', 'play'];

/** Each module carries the few lines that it formats with, which would otherwise cost a request. @param {string[]} paths */
async function compile(...paths) {
  /** @type {Record<string, any>} */
  const messages = {};
  for (const path of paths)
    messages[basename(path, '.json')] = JSON.parse(await readFile(path, 'utf8'));
  const contents = compileModule(compilerFor(basename(dirname(paths[0]))), messages);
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
  const later = (await readdir(folder))
    .map((name) => basename(name, '.json'))
    .filter((topic) => !FIRST_TOPICS.includes(topic));
  const pathOf = (/** @type {string} */ topic) => `${folder}/${topic}.json`;
  /** @type {(topic: string) => Promise<[string, string]>} */
  const entry = async (topic) => [`${topic}.js`, await moduleOf(pathOf(topic))];
  /** @type {[string, string]} */
  const first = [`${FIRST_TOPICS[0]}.js`, await compile(...FIRST_TOPICS.map(pathOf))];
  return [first, ...(await Promise.all(later.map(entry)))];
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
    const first = ${JSON.stringify(FIRST_TOPICS)};
    const fileOf = (topic) => (first.includes(topic) ? first[0] : topic) + '.js';
    const urlOf = (language, topic) =>
      new URL(${JSON.stringify(folders)}[language] + '/' + fileOf(topic), import.meta.url);
    export const importCatalogue = (language, topic) => import(urlOf(language, topic));
    export const isInReach = (language) =>
      fetch(urlOf(language, 'common')).then(({ ok }) => ok, () => false);`;
  return {
    name: 'catalogues-in-folders',
    setup: (build) => build.onLoad({ filter: /web.app.ui.catalogues\.js$/ }, () => ({ contents })),
  };
}
