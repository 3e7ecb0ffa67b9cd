// An author's rings and arrows, spelt as lidraughts spells them: `R23` is a red ring round 23, and
// `G2819` a green arrow from 28 to 19.
/** @import { Words } from '../i18n/words.js' */
/** @import { Variant } from './geometry.js' */
import { VARIANTS } from '../../wasm/variants.js';
import { USUAL } from './geometry.js';

export const COLOURS = /** @type {const} */ (['G', 'R', 'Y', 'B']);

/** @typedef {typeof COLOURS[number]} Colour */

/** @type {(text: string, variant?: Variant) => boolean} */
export const isMark = (text, variant = USUAL) =>
  /^[GRYB](\d\d){1,2}$/.test(text) &&
  pathOf(text).every((square) => square > 0 && square <= VARIANTS[variant].size ** 2 / 2);

/** The entries of a list, whether or not they are marks. @param {string} list */
export const splitMarks = (list) => [...new Set(list.toUpperCase().match(/[^\s,;]+/g))];

/** One square for a ring, two for an arrow. @param {string} mark */
export const pathOf = (mark) => [...new Set(mark.match(/\d\d/g))].map(Number);

/** @type {(marks: readonly string[], t: Words) => string[]} a sentence for each */
export const describeMarks = (marks, t) =>
  marks.map((mark) => {
    const [from, to] = pathOf(mark);
    return to
      ? t('board.arrow', { colour: mark[0], from, to })
      : t('board.ring', { colour: mark[0], square: from });
  });
