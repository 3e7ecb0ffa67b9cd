/** @typedef {'fr' | 'en' | 'nl'} Language */

/** @type {readonly Language[]} */
export const LANGUAGES = ['fr', 'en', 'nl'];

/**
 * The first of the wished languages that Damier speaks, or else English.
 * @param {readonly (string | null | undefined)[]} wishes tags such as `nl-BE`, best first
 * @returns {Language}
 */
export function pickLanguage(wishes) {
  for (const wish of wishes) {
    const primary = wish?.trim().toLowerCase().split(/[-_]/)[0];
    const language = LANGUAGES.find((known) => known === primary);
    if (language) return language;
  }
  return 'en';
}
