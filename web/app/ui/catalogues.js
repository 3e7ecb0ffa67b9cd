// The site has its own form of this module, written by ci/web/catalogues.js.
/** @import { Language } from '../../i18n/language.js' */

/** @type {import('../../i18n/words.js').Importer} */
export const importCatalogue = (language, topic) => import(`../../i18n/${language}/${topic}.json`);

/** Whether a language's words can be had now. @type {(language: Language) => Promise<boolean>} */
export const isInReach = async () => true;
