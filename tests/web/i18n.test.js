import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { grammar } from '../../web/i18n/grammar.js';
import { LANGUAGES, pickLanguage } from '../../web/i18n/language.js';

const folder = (language) => new URL(`../../web/i18n/${language}/`, import.meta.url);
const topics = new Set(LANGUAGES.flatMap((language) => readdirSync(folder(language))));

function flatten(entry, key = '') {
  if (typeof entry !== 'object' || entry === null) return [[key, entry]];
  return Object.entries(entry).flatMap(([name, inner]) => flatten(inner, `${key}.${name}`));
}

async function messages(language, topic) {
  return flatten((await import(new URL(topic, folder(language)))).default);
}

const outline = (entries) => entries.map(([key, message]) => `${key}: ${typeof message}`).sort();

/** What a message says. A function's arguments are unknown here, so its source is read instead. */
function wordings(message) {
  if (typeof message !== 'function') return [String(message)];
  let source = String(message).replaceAll(/\\u(?:00a0|202f)/gi, '\u00a0');
  while (/\$\{[^{}]*\}/.test(source)) source = source.replace(/\$\{[^{}]*\}/, '0');
  return [...source.matchAll(/`([^`]*)`|'([^']*)'|"([^"]*)"/g)].map((m) => m[1] ?? m[2] ?? m[3]);
}

const FRENCH_SLIPS = /\p{L}'\p{L}| [:;!?»]|« |«\p{L}|\p{L}[:;!?»](?:\s|$)/u;

for (const topic of topics) {
  test(`${topic} has every French message in every language`, async () => {
    const reference = outline(await messages('fr', topic));
    for (const language of LANGUAGES) {
      const entries = await messages(language, topic);
      assert.deepEqual(outline(entries), reference, language);
      for (const [key, message] of entries) assert.notEqual(message, '', `${language}${key}`);
    }
  });

  test(`${topic} follows French typography`, async () => {
    const slips = (await messages('fr', topic)).filter(([, message]) =>
      wordings(message).some((text) => FRENCH_SLIPS.test(text)),
    );
    assert.deepEqual(
      slips.map(([key]) => key),
      [],
    );
  });
}

test('the language is the first wish that is spoken, or else English', () => {
  assert.equal(pickLanguage(['de', 'NL-be', 'fr']), 'nl');
  assert.equal(pickLanguage([null, '', 'fr_CA']), 'fr');
  assert.equal(pickLanguage(['fry', 'de']), 'en');
});

test('plurals and lists follow each language', () => {
  assert.equal(grammar('fr').count(0, 'pion', 'pions'), '0 pion');
  assert.equal(grammar('en').count(0, 'man', 'men'), '0 men');
  assert.equal(grammar('nl').count(1, 'schijf', 'schijven'), '1 schijf');
  assert.equal(grammar('fr').list([23, 32, 31]), '23, 32 et 31');
  assert.equal(grammar('en').list([23, 32, 31]), '23, 32 and 31');
});
