import { VARIANTS } from '../../wasm/variants.js';

/** @typedef {import('../../wasm/types.js').Variant} Variant */
/** @typedef {'white' | 'black'} Side */
/** @typedef {{ row: number, column: number }} Cell counted from 0 at the viewer's top left */
/** @typedef {{ x: number, y: number }} Point */

/** @type {readonly Side[]} */
export const SIDES = ['white', 'black'];

export const SIZE = VARIANTS.international.size;
const PER_ROW = SIZE / 2;

/** The width of a square in drawings. */
export const UNIT = 100;

/** @param {Variant} variant */
export const squaresIn = (variant) =>
  Array.from({ length: VARIANTS[variant].size ** 2 / 2 }, (_, index) => index + 1);

export const SQUARES = squaresIn('international');

/** @type {(square: number, orientation?: Side, variant?: Variant) => Cell} */
export function cellOf(square, orientation = 'white', variant = 'international') {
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

/** @type {(cell: Cell) => boolean} */
export const isOnBoard = ({ row, column }) =>
  row >= 0 && row < SIZE && column >= 0 && column < SIZE;

/**
 * The square in a cell, or 0 if the cell is light or off the board.
 * @type {(cell: Cell, orientation?: Side) => number}
 */
export function squareAt(cell, orientation = 'white') {
  if (!isOnBoard(cell) || (cell.row + cell.column) % 2 === 0) return 0;
  const index = cell.row * PER_ROW + Math.floor(cell.column / 2);
  return orientation === 'white' ? index + 1 : SQUARES.length - index;
}

/** @type {(square: number, orientation: Side, variant?: Variant) => Point} */
export function centreOf(square, orientation, variant) {
  const { row, column } = cellOf(square, orientation, variant);
  return { x: (column + 0.5) * UNIT, y: (row + 0.5) * UNIT };
}

/**
 * The square some rows down and columns right of another, as the viewer sees them; 0 if none.
 * @type {(square: number, rows: number, columns: number, orientation: Side) => number}
 */
export function neighbour(square, rows, columns, orientation) {
  const { row, column } = cellOf(square, orientation);
  return squareAt({ row: row + rows, column: column + columns }, orientation);
}

/**
 * The squares strictly between two others; none unless they share a diagonal.
 * @type {(from: number, to: number) => number[]}
 */
export function between(from, to) {
  const [start, end] = [cellOf(from), cellOf(to)];
  const [rows, columns] = [end.row - start.row, end.column - start.column];
  if (rows === 0 || Math.abs(rows) !== Math.abs(columns)) return [];
  return Array.from({ length: Math.abs(rows) - 1 }, (_, index) =>
    neighbour(from, Math.sign(rows) * (index + 1), Math.sign(columns) * (index + 1), 'white'),
  );
}

/** @type {(side: Side) => Side} */
export const opposite = (side) => (side === 'white' ? 'black' : 'white');
