import { LANGUAGES, pickLanguage } from '../../i18n/language.js';
import { playerId, players, roster } from './players.js';
import { storeEntry } from './store.js';

/**
 * @typedef {import('../../i18n/language.js').Language} Language
 * @typedef {object} Settings
 * @property {Language} language
 * @property {'auto' | 'light' | 'dark'} theme
 * @property {boolean} numbers
 * @property {boolean} sound
 * @property {boolean} helper warns before a move that loses pieces
 * @property {string} [board] one of looks.js; the usual one if it is unknown
 * @property {string} [pieces] likewise
 */

/** @type {readonly Settings['theme'][]} */
export const THEMES = ['auto', 'light', 'dark'];

/** Only what a player chose is stored, so the rest goes on following the browser. @param {string} [owner] */
export const settingsOf = (owner) =>
  storeEntry('settings', {
    owner,
    valid: ({ language = 'en', theme = 'auto', numbers = true, sound = true, helper = false }) =>
      LANGUAGES.includes(language) &&
      THEMES.includes(theme) &&
      [numbers, sound, helper].every((value) => typeof value === 'boolean'),
  });
const chosen = settingsOf();

const changes = new EventTarget();
/** @type {Settings | undefined} */
let current;

/** @returns {Settings} */
export function settings() {
  if (!current) {
    const language = pickLanguage(navigator.languages);
    current = /** @type {Settings} */ ({
      ...{ language, theme: 'auto', numbers: true, sound: true, helper: false },
      ...chosen.read(),
    });
  }
  return current;
}

export const tellWatchers = () => void changes.dispatchEvent(new Event('change'));

function refresh() {
  current = undefined;
  tellWatchers();
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  chosen.update((saved) => ({ ...saved, ...change }));
  refresh();
}

/** Takes up what is changed in another tab or in the browser's own preferences. */
export function followBrowser() {
  chosen.watch(refresh);
  // Nothing more may be saved for a player whom another tab has deleted.
  roster.watch(() => (players().some(({ id }) => id === playerId) ? refresh() : location.reload()));
  addEventListener('languagechange', refresh);
}

/** @type {(listener: () => void, signal?: AbortSignal) => void} */
export function watchSettings(listener, signal) {
  changes.addEventListener('change', listener, { signal });
}
