// Edits to web/app/shell/index.html, from which both index.html and damier.html are made.
import { readFile } from 'node:fs/promises';
import { LANGUAGES } from '../../web/i18n/language.js';
import { source } from './bundle.js';
import { integrity } from './offline.js';

/** @param {string} name */
export const readAppFile = (name) => readFile(source(`web/app/shell/${name}`), 'utf8');

/**
 * Replaces a part of the page that must be there.
 * @param {string} html
 * @param {string | RegExp} part
 * @param {string} replacement
 */
export function replacePart(html, part, replacement) {
  const changed = html.replace(part, () => replacement);
  if (changed === html) throw new Error(`web/app/shell/index.html has no ${part}`);
  return changed;
}

/** @type {(topic: string, key: string, attributes?: string) => Promise<string>} */
async function inEveryLanguage(topic, key, attributes = '') {
  const paragraphs = LANGUAGES.map(async (language) => {
    const messages = JSON.parse(
      await readFile(source(`web/i18n/${language}/${topic}.json`), 'utf8'),
    );
    return `<p lang="${language}"${attributes}>${messages[key]}</p>`;
  });
  return (await Promise.all(paragraphs)).join('');
}

/** index.html, with what it must say where the scripts cannot run. */
export async function readPage() {
  const noScript = await inEveryLanguage('common', 'needsJavaScript');
  const tooOld = await inEveryLanguage('element', 'tooOld', ' class="too-old" role="alert" hidden');
  const html = replacePart(await readAppFile('index.html'), '<!-- needsJavaScript -->', noScript);
  return replacePart(html, '<!-- tooOld -->', tooOld);
}

/** @type {(html: string, tags: string[]) => string} */
export const addToHead = (html, tags) =>
  replacePart(html, '</head>', `${tags.map((tag) => `  ${tag}\n  `).join('')}</head>`);

/**
 * Has the browser itself see to it that the page runs no foreign code and fetches nothing from a third party.
 * @param {string} html
 * @param {{ own: string, script: string, style: string, worker: string }} allowed
 */
export function addContentPolicy(html, { own, script, style, worker }) {
  const probe = /<script>(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  const policy = [
    `default-src ${own}`,
    // A live game's relay may be anywhere.
    `connect-src ${own.replace("'none'", '')} ws: wss:`,
    `script-src ${script} '${integrity(probe)}' 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `worker-src ${worker}`,
    "img-src 'self' data: blob:",
    "base-uri 'none'",
  ].join('; ');
  const charset = '<meta charset="utf-8" />';
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return replacePart(html, charset, `${charset}\n    ${tag}`);
}
