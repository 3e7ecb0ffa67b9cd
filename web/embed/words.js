/** @import { Language } from '../i18n/language.js' */
/** @import { Importer } from '../i18n/words.js' */
import { loadWords, wordsIn } from '../i18n/words.js';

/** The catalogues that a mode needs beyond those of a diagram. */
const TOPICS = {
  diagram: [],
  play: ['game'],
  replay: ['game', 'pdn'],
  puzzle: ['game', 'pdn', 'drill'],
};

/** Whether a diagram and an error can be worded in it already. @param {Language} language */
export const isSpoken = (language) => wordsIn(language).optional('element.loading') !== '';

/** @type {(importer: Importer, language: Language, mode: keyof typeof TOPICS, varied?: boolean) => Promise<void>} `varied`: it may show another variant */
export const loadModeWords = (importer, language, mode, varied) =>
  loadWords(importer, language, [
    ...(isSpoken(language) ? [] : ['board', 'element']),
    ...TOPICS[mode],
    ...(varied && mode !== 'diagram' ? ['differences'] : []),
  ]);
