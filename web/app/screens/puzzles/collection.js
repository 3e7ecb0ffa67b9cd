/** @import { Variant } from '../../../../wasm/types.js' */
import { variantField } from '../../../board/geometry.js';
import { numbered } from '../../../model/notes.js';
import { AIMS } from '../../../model/themes.js';

/**
 * @typedef {object} Puzzle
 * @property {Variant} variant
 * @property {string} fen also its name in links and in the store, which outlasts a new mining
 * @property {import('../../../../wasm/types.js').Side} side who solves
 * @property {string[]} line
 * @property {string[]} themes
 * @property {number} grade
 * @property {number} number within its grade
 */

/** The puzzles of each grade. Some variants have none. @typedef {{ variant: Variant, grades: Puzzle[][] }} Collection */

export const GRADES = [1, 2, 3, 4, 5];
export const PER_SHEET = 12;

/** @param {Puzzle} puzzle */
export const aimOf = ({ themes }) => themes.find((theme) => AIMS.includes(theme)) ?? 'win';

/** @param {Puzzle} puzzle */
export const solutionOf = ({ line, side, variant }) => numbered(line, { turn: side, variant });

/** An address that names no variant is international. @type {(variant: Variant, query: string) => string} */
export const addressIn = (variant, query) =>
  `#puzzles?${variantField(variant).variant ? `variant=${variant}&` : ''}${query}`;

/** @param {Puzzle} puzzle */
export const addressOf = ({ variant, fen }) => addressIn(variant, `fen=${fen}`);

/** The address of the sheet that a puzzle is on. @param {{ variant: Variant, grade: number, number: number }} puzzle */
export const sheetAddressOf = ({ variant, grade, number }) =>
  addressIn(variant, `grade=${grade}&sheet=${Math.ceil(number / PER_SHEET)}`);
