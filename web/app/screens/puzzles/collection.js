import { numbered } from '../../../model/notes.js';
import { AIMS } from '../../../model/themes.js';

/**
 * @typedef {object} Puzzle
 * @property {string} fen also its name in links and in the store, which outlasts a new mining
 * @property {import('../../../../wasm/types.js').Side} side who solves
 * @property {string[]} line
 * @property {string[]} themes
 * @property {number} grade
 * @property {number} number within its grade
 */

export const GRADES = [1, 2, 3, 4, 5];
export const PER_SHEET = 12;

/** @param {Puzzle} puzzle */
export const aimOf = ({ themes }) => themes.find((theme) => AIMS.includes(theme)) ?? 'win';

/** @param {Puzzle} puzzle */
export const solutionOf = ({ line, side }) => numbered(line, { turn: side });

/** @param {Puzzle} puzzle */
export const addressOf = ({ fen }) => `#puzzles?fen=${fen}`;

/** The address of the sheet that a puzzle is on. @param {{ grade: number, number: number }} puzzle */
export const sheetAddressOf = ({ grade, number }) =>
  `#puzzles?grade=${grade}&sheet=${Math.ceil(number / PER_SHEET)}`;
