import { VARIANTS } from '../../wasm/variants.js';

/** @typedef {import('../../wasm/types.js').Variant} Variant */
/** @typedef {'white' | 'black'} Side */
/** @typedef {{ row: number, column: number }} Cell counted from 0 at the viewer's top left */
/** @typedef {{ x: number, y: number }} Point */

/** @type {readonly Side[]} */
export const SIDES = ['white', 'black'];

/** The variant of whatever names none. @type {Variant} */
export const USUAL = 'international';

/** @type {(name: unknown) => name is Variant} */
export const isVariant = (name) => typeof name === 'string' && Object.hasOwn(VARIANTS, name);

/** As a field of something that is stored or sent, where the usual one goes unsaid. @type {(variant?: Variant) => { variant?: Variant }} */
export const variantField = (variant = USUAL) => (variant === USUAL ? {} : { variant });

/** The side that moves first. @type {(variant?: Variant) => Side} */
export const firstSide = (variant = USUAL) =>
  VARIANTS[variant].fen[0] === 'W' ? 'white' : 'black';

/** The width of a square in drawings. */
export const UNIT = 100;

/** @param {Variant} variant */
export const squaresIn = (variant) =>
  Array.from({ length: VARIANTS[variant].size ** 2 / 2 }, (_, index) => index + 1);

/** @type {(square: number, orientation: Side, variant: Variant) => Cell} */
export function cellOf(square, orientation, variant) {
  const { size, mirrored, numberedFromWhite } = VARIANTS[variant];
  const fromTop = orientation === (numberedFromWhite ? 'black' : 'white');
  const index = fromTop ? square - 1 : size ** 2 / 2 - square;
  const row = Math.floor((2 * index) / size);
  return { row, column: ((2 * index) % size) + ((row + (mirrored ? 0 : 1)) % 2) };
}

/** As in `c3`. @type {(square: number, variant: Variant) => string} */
export function lettersOf(square, variant) {
  const { row, column } = cellOf(square, 'white', variant);
  return `${'abcdefghij'[column]}${VARIANTS[variant].size - row}`;
}

/** As the variant's players write it. @type {(square: number, variant: Variant) => string} */
export const squareName = (square, variant) =>
  VARIANTS[variant].lettered ? lettersOf(square, variant) : `${square}`;

/** What is written under a lettered board and down its side. @type {(orientation: Side, variant: Variant) => { files: string[], ranks: string[] } | undefined} */
export function edgesOf(orientation, variant) {
  if (!VARIANTS[variant].lettered) return undefined;
  const [files, ranks] = [[...'abcdefgh'], [...'87654321']];
  return orientation === 'white'
    ? { files, ranks }
    : { files: files.reverse(), ranks: ranks.reverse() };
}

/** @type {(cell: Cell, variant: Variant) => boolean} */
export const isOnBoard = ({ row, column }, variant) =>
  [row, column].every((at) => at >= 0 && at < VARIANTS[variant].size);

/**
 * The square in a cell, or 0 if the cell is light or off the board.
 * @type {(cell: Cell, orientation: Side, variant: Variant) => number}
 */
export function squareAt(cell, orientation, variant) {
  const { size, mirrored, numberedFromWhite } = VARIANTS[variant];
  if (!isOnBoard(cell, variant) || (cell.row + cell.column) % 2 === (mirrored ? 1 : 0)) return 0;
  const index = Math.floor((cell.row * size + cell.column) / 2);
  return orientation === (numberedFromWhite ? 'black' : 'white')
    ? index + 1
    : size ** 2 / 2 - index;
}

/** @type {(square: number, orientation: Side, variant: Variant) => Point} */
export function centreOf(square, orientation, variant) {
  const { row, column } = cellOf(square, orientation, variant);
  return { x: (column + 0.5) * UNIT, y: (row + 0.5) * UNIT };
}

/**
 * The square some rows down and columns right of another, as the viewer sees them; 0 if none.
 * @type {(square: number, rows: number, columns: number, orientation: Side, variant: Variant) => number}
 */
export function neighbour(square, rows, columns, orientation, variant) {
  const { row, column } = cellOf(square, orientation, variant);
  return squareAt({ row: row + rows, column: column + columns }, orientation, variant);
}

/**
 * The squares strictly between two others; none unless they share a line that pieces take along.
 * @type {(from: number, to: number, variant: Variant) => number[]}
 */
export function between(from, to, variant) {
  const [start, end] = [from, to].map((square) => cellOf(square, 'white', variant));
  const [rows, columns] = [end.row - start.row, end.column - start.column];
  const isStraight = rows * columns === 0 && VARIANTS[variant].takesStraight;
  if (!isStraight && Math.abs(rows) !== Math.abs(columns)) return [];
  return Array.from({ length: Math.max(Math.abs(rows), Math.abs(columns)) - 1 }, (_, index) =>
    neighbour(
      from,
      Math.sign(rows) * (index + 1),
      Math.sign(columns) * (index + 1),
      'white',
      variant,
    ),
  ).filter(Boolean);
}

/** Which square of a route is its first on a side's far row; -1 if none is. @type {(path: readonly number[], side: Side, variant: Variant) => number} */
export const crowningHop = (path, side, variant) =>
  path.findIndex((square) => cellOf(square, side, variant).row === 0);

/** @type {(side: Side) => Side} */
export const opposite = (side) => (side === 'white' ? 'black' : 'white');
