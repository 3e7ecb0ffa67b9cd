import { readdirSync, readFileSync } from 'node:fs';
import { source } from '../../ci/web/bundle.js';
import { compilerFor } from '../../ci/web/catalogues.js';
import { addWords, wordsIn } from '../../web/i18n/words.js';

/** A language's catalogues as they are written, by name. */
export const cataloguesOf = (language) =>
  Object.fromEntries(
    readdirSync(source(`web/i18n/${language}`)).map((file) => [
      file.replace('.json', ''),
      JSON.parse(readFileSync(source(`web/i18n/${language}/${file}`), 'utf8')),
    ]),
  );

const flatten = (entry, path) =>
  typeof entry === 'string'
    ? [[path.join('.'), entry]]
    : Object.entries(entry).flatMap(([name, inner]) => flatten(inner, [...path, name]));

/** Its messages by key. */
export const messagesOf = (language) => new Map(flatten(cataloguesOf(language), []));

/** The page's `t`, for a test that runs in Node. */
export function wordsFor(language) {
  const compiler = compilerFor(language);
  for (const [key, text] of messagesOf(language)) {
    let message;
    addWords(language, { [key]: (values) => (message ??= compiler.compile(text))(values) });
  }
  return wordsIn(language);
}
