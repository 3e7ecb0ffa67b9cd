/** @import { Settings } from './kinds/table.js' */
import { USUAL } from '../../board/geometry.js';
import { pickLanguage } from '../../i18n/language.js';
import { playerId, players, roster } from './players.js';
import { storeEntry } from './store.js';

const chosen = storeEntry('settings');

const changes = new EventTarget();
/** @type {Settings | undefined} */
let current;

/** @returns {Settings} */
export function settings() {
  if (!current) {
    const language = pickLanguage(navigator.languages);
    current = /** @type {Settings} */ ({
      ...{ language, variant: USUAL, theme: 'auto', numbers: true, sound: true, helper: false },
      ...chosen.read(),
    });
  }
  return current;
}

export const tellWatchers = () => void changes.dispatchEvent(new Event('change'));

export function refreshSettings() {
  current = undefined;
  tellWatchers();
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  chosen.update((saved) => ({ ...saved, ...change }));
  refreshSettings();
}

/** Takes up what is changed in another tab or in the browser's own preferences. */
export function followBrowser() {
  chosen.watch(refreshSettings);
  // Nothing more may be saved for a player whom another tab has deleted.
  roster.watch(() =>
    players().some(({ id }) => id === playerId) ? refreshSettings() : location.reload(),
  );
  addEventListener('languagechange', refreshSettings);
}

/** @type {(listener: () => void, signal?: AbortSignal) => void} */
export function watchSettings(listener, signal) {
  changes.addEventListener('change', listener, { signal });
}
