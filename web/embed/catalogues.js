// The catalogues that the element uses, named one by one so that it carries no others.
/** @import { Language } from '../i18n/language.js' */
/** @import { Catalogue, Importer } from '../i18n/words.js' */
import boardEn from '../i18n/en/board.json';
import elementEn from '../i18n/en/element.json';
import boardFr from '../i18n/fr/board.json';
import elementFr from '../i18n/fr/element.json';
import boardNl from '../i18n/nl/board.json';
import elementNl from '../i18n/nl/element.json';
import { addWords } from '../i18n/words.js';

/** In these, damier-embed.js alone draws a diagram, as docs/embedding.md says. @type {[Language, object][]} */
const CARRIED = [
  ['en', { ...boardEn, ...elementEn }],
  ['fr', { ...boardFr, ...elementFr }],
  ['nl', { ...boardNl, ...elementNl }],
];
for (const [language, compiled] of CARRIED) addWords(language, /** @type {Catalogue} */ (compiled));

/** @type {Record<string, (language: string) => ReturnType<Importer>>} */
const TOPICS = {
  board: (language) => import(`../i18n/${language}/board.json`),
  element: (language) => import(`../i18n/${language}/element.json`),
  game: (language) => import(`../i18n/${language}/game.json`),
  pdn: (language) => import(`../i18n/${language}/pdn.json`),
  differences: (language) => import(`../i18n/${language}/differences.json`),
  drill: (language) => import(`../i18n/${language}/drill.json`),
};

/** @type {Importer} */
export const importCatalogue = (language, topic) => TOPICS[topic](language);
