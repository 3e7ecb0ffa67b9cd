// Boards and lines in few characters. Links hold these forms for years: never change them.
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Move, Variant } from '../../wasm/types.js' */
/** @import { Piece } from '../board/fen.js' */
import { kingRunsIn, readArrangement, writeFen } from '../board/fen.js';
import { squaresIn, USUAL } from '../board/geometry.js';

/** The side to move, then a letter for each square, which compresses better than a FEN; then any kings' runs. @type {(fen: string, variant?: Variant) => string} */
export function packBoard(fen, variant = USUAL) {
  const { pieces } = readArrangement(fen, variant);
  const squares = squaresIn(variant).map((square) => pieces.get(square) ?? '.');
  return fen[0] + squares.join('') + kingRunsIn(fen);
}

/** @type {(text: string, variant?: Variant) => string} */
export function unpackBoard(text, variant = USUAL) {
  const squares = squaresIn(variant);
  const [whole, runs = ''] =
    new RegExp(`^[WB][.wbWB]{${squares.length}}(:[+\\d]+)?$`).exec(text) ?? [];
  if (!whole) throw new RangeError('not a packed board');
  const occupied = squares.filter((square) => text[square] !== '.');
  const pieces = new Map(occupied.map((square) => [square, /** @type {Piece} */ (text[square])]));
  return writeFen({ variant, turn: text[0] === 'W' ? 'white' : 'black', pieces }) + runs;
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
