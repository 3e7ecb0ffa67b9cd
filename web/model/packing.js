// Boards and lines in few characters. Links hold these forms for years: never change them.
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Move } from '../../wasm/types.js' */
/** @import { Piece } from '../board/fen.js' */
import { readArrangement, writeFen } from '../board/fen.js';
import { SQUARES } from '../board/geometry.js';

/** The side to move, then a letter for each square, which compresses better than a FEN. @param {string} fen */
export function packBoard(fen) {
  const { pieces } = readArrangement(fen);
  return fen[0] + SQUARES.map((square) => pieces.get(square) ?? '.').join('');
}

/** @param {string} text */
export function unpackBoard(text) {
  if (!/^[WB][.wbWB]{50}$/.test(text)) throw new RangeError('not a packed board');
  const occupied = SQUARES.filter((square) => text[square] !== '.');
  const pieces = new Map(occupied.map((square) => [square, /** @type {Piece} */ (text[square])]));
  return writeFen({ turn: text[0] === 'W' ? 'white' : 'black', pieces });
}

/** @param {Move} move */
const squaresOf = ({ from, to, captures }) =>
  String.fromCharCode(from, to, ...[...captures].sort((a, b) => a - b));

/** The legal moves by origin, destination and victims, whatever the core's order or the notation. @param {Ply} ply */
export const rankedMoves = ({ state }) =>
  [...state.legal].sort((a, b) => (squaresOf(a) < squaresOf(b) ? -1 : 1)).map(({ text }) => text);

/** Each move as its rank. @type {(start: Ply, line: Parameters<Ply['follow']>[0]) => number[]} */
export const packLine = (start, line) =>
  start
    .follow(line)
    .map(({ parent, move }) => rankedMoves(parent ?? start).indexOf(move?.text ?? ''));

/** Throws if a rank has no move. @type {(ply: Ply, ranks: number[], rank?: typeof rankedMoves) => string[]} */
export const unpackLine = (ply, ranks, rank = rankedMoves) =>
  ranks.map((place) => {
    const text = rank(ply)[place];
    [ply] = ply.follow([text]);
    return text;
  });
