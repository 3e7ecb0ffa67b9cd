/** @import { Side, Variant } from './geometry.js' */
import { cellOf, neighbour } from './geometry.js';

/**
 * The corners of the number pad, and the letters round S on QWERTY, AZERTY and QWERTZ keyboards.
 * @type {[keys: string[], rows: number, columns: number][]}
 */
const DIAGONALS = [
  [['home', '7', 'q', 'a'], -1, -1],
  [['pageup', '9', 'e'], -1, 1],
  [['end', '1', 'z', 'w', 'y'], 1, -1],
  [['pagedown', '3', 'c'], 1, 1],
];

const COMMANDS = /** @type {const} */ ({
  enter: 'press',
  ' ': 'press',
  delete: 'erase',
  backspace: 'erase',
  escape: 'cancel',
  n: 'next',
  l: 'last',
  p: 'position',
  h: 'help',
  '?': 'help',
  j: 'adjust',
  f: 'finish',
});

/** On a keyboard of another script, a letter counts as the Latin one in its place. @param {KeyboardEvent} event */
export const keyOf = ({ key, code }) =>
  /^[^\P{L}\p{Script=Latin}]$/u.test(key) ? code.replace('Key', '') : key;

/** @type {(key: string) => typeof COMMANDS[keyof COMMANDS] | undefined} */
export const commandOf = (key) => Object(COMMANDS)[key.toLowerCase()];

/**
 * Where a key takes the cursor: nowhere new at an edge, and undefined if the key is not for walking.
 * @type {(key: string, square: number, orientation: Side, variant: Variant) => number | undefined}
 */
export function walk(key, square, orientation, variant) {
  /** @type {(rows: number, columns: number) => number} */
  const step = (rows, columns) => neighbour(square, rows, columns, orientation, variant) || square;
  // Up and down zigzag within a pair of columns, so that one undoes the other.
  const zigzag = cellOf(square, orientation, variant).column % 2 ? -1 : 1;
  if (key === 'ArrowUp') return step(-1, zigzag);
  if (key === 'ArrowDown') return step(1, zigzag);
  if (key === 'ArrowLeft') return step(0, -2);
  if (key === 'ArrowRight') return step(0, 2);
  const diagonal = DIAGONALS.find(([keys]) => keys.includes(key.toLowerCase()));
  return diagonal && step(diagonal[1], diagonal[2]);
}

/**
 * The first of some squares after the cursor, going round.
 * @type {(squares: readonly number[], cursor: number) => number}
 */
export function nextAfter(squares, cursor) {
  const sorted = [...squares].sort((a, b) => a - b);
  return sorted.find((square) => square > cursor) ?? sorted[0] ?? cursor;
}
