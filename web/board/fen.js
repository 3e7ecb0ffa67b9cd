// A copy of the core's FEN reader, kept only so that a diagram needs no WebAssembly.
/** @import { ErrorFields } from '../../wasm/types.js' */
/** @import { Side, Variant } from './geometry.js' */
import { DamierError } from '../../wasm/error.js';
import { VARIANTS } from '../../wasm/variants.js';
import { cellOf, lettersOf, opposite, squaresIn, USUAL } from './geometry.js';

/** @typedef {'w' | 'b' | 'W' | 'B'} Piece kings are capitals */
/** @typedef {{ variant: Variant, turn: Side, pieces: Map<number, Piece> }} Position */

/** @type {(variant?: Variant) => string} */
export const startFen = (variant = USUAL) => VARIANTS[variant].fen;

/** The core's `bad-fen`, with the same `reason` and `square`. */
export class FenError extends DamierError {
  /**
   * @param {string} reason
   * @param {number} [square]
   */
  constructor(reason, square) {
    const fields = { code: 'bad-fen', message: `Bad FEN: ${reason}`, reason };
    super(/** @type {ErrorFields} */ (square === undefined ? fields : { ...fields, square }));
  }
}

/** @type {(piece: Piece) => Side} */
export const sideOf = (piece) => (piece.toLowerCase() === 'w' ? 'white' : 'black');

/** Whether a square holds a piece of the side to move. @type {(position: Position, square: number) => boolean} */
export const isOwn = ({ pieces, turn }, square) =>
  [pieceOf(turn, false), pieceOf(turn, true)].some((piece) => piece === pieces.get(square));

/** @type {(piece: Piece | undefined) => boolean} */
export const isKing = (piece) => piece === 'W' || piece === 'B';

/** @type {(side: Side, king: boolean) => Piece} */
export function pieceOf(side, king) {
  if (side === 'white') return king ? 'W' : 'w';
  return king ? 'B' : 'b';
}

const SPACES = /[\t-\r \xa0\xad\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]/g;
/** The first code of each script's digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const LARGEST_NUMBER = 1_000_000;

/** The ASCII sign that a character looks like, or else itself. @param {string} character */
function plainOf(character) {
  const code = character.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code < first + 10);
  if (zero) return String(code - zero);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0);
  return ',.ACEACE'['、。асеАСЕ'.indexOf(character)] ?? character;
}

/**
 * @param {string} text
 * @param {Variant} variant
 * @param {boolean} strict only what a game can reach will do
 * @returns {Position}
 */
function read(text, variant, strict) {
  const { size, men, kingRuns, firstKingWins } = VARIANTS[variant];
  const squares = squaresIn(variant);
  let rest = text
    .replace(SPACES, ' ')
    .replace(/[^\0-\x7f]/g, plainOf)
    .replace(/[\u2010-\u2015\u2212\u30fc]/g, '-')
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());
  /** Spaces may stand before any part. @param {RegExp} part */
  const take = (part) => {
    const found = part.exec((rest = rest.replace(/^ +/, '')))?.[0];
    rest = rest.slice(found?.length);
    return found;
  };
  const name = size === 8 ? /^[A-H]?\d+/ : /^\d+/;
  const takeSquare = () => {
    const written = take(name)
      ?.replace(/^(\D)0+/, '$1')
      .toLowerCase();
    if (!written) throw new FenError('unexpected-text');
    const square = /^\d/.test(written)
      ? Math.min(Number(written), LARGEST_NUMBER)
      : squares.find((at) => lettersOf(at, variant) === written);
    if (square === undefined) throw new FenError('no-such-square');
    if (!squares.includes(square)) throw new FenError('square-out-of-range', square);
    return square;
  };

  const bracketed = take(/^\[/);
  take(/^(FEN *)?"?/);
  const first = take(/^[WB?](?= *:)/);
  if (!first) throw new FenError('no-turn');
  // Of a turn that is written twice, the second counts.
  const turn = take(/^: *[WB](?= *: *[WB][^:]*: *[WB])/)?.at(-1) ?? first;
  /** @type {Position} */
  const position = { variant, turn: turn === 'B' ? 'black' : 'white', pieces: new Map() };
  for (const seen = new Set(); seen.size < 2;) {
    const letter = take(/^:/) && take(/^[WB]/);
    if (!letter) throw new FenError(/^("|$)/.test(rest) ? 'side-missing' : 'unexpected-text');
    if (seen.has(letter)) throw new FenError('side-twice');
    seen.add(letter);
    while (take(/^(?=K)/) !== undefined || name.test(rest)) {
      const king = Boolean(take(/^K/));
      const side = letter === 'W' ? 'white' : 'black';
      const first = takeSquare();
      const last = take(king ? /^- *K?/ : /^-/) ? takeSquare() : first;
      if (last < first) throw new FenError('reversed-range', last);
      for (let square = first; square <= last; square++) {
        if (position.pieces.has(square)) throw new FenError('square-twice', square);
        if (strict && !king && cellOf(square, side, variant).row === 0)
          throw new FenError('man-on-crowning-row', square);
        if (strict && countOf(position, side) === men)
          throw new FenError('too-many-pieces', square);
        position.pieces.set(square, pieceOf(side, king));
      }
      take(/^,/);
    }
  }
  take(/^( *: *[HF]\d+)*/);
  // They do not show on a board, so only their form is checked.
  if (kingRuns && take(/^:/) && !take(/^( *\+[0-3]\d*){2}/)) throw new FenError('bad-king-run');
  take(/^\.? *"? */);
  if (bracketed) take(/^\] */);
  if (rest) throw new FenError('unexpected-text');
  const [king, another] =
    firstKingWins && strict ? [...position.pieces.values()].filter(isKing) : [];
  if (king && turn === '?') position.turn = opposite(sideOf(king));
  if (another || (king && sideOf(king) === position.turn)) throw new FenError('king-after-end');
  return position;
}

/** Reads any arrangement of pieces, even one that no game can reach, as an editor must show. @type {(text: string, variant?: Variant) => Position} */
export const readArrangement = (text, variant = USUAL) => read(text, variant, false);

/** Refuses what the core refuses. @type {(text: string, variant?: Variant) => Position} */
export const readFen = (text, variant = USUAL) => read(text, variant, true);

/** @type {(ply: { fen: string, variant: Variant }) => Position} */
export const positionOf = ({ fen, variant }) => readArrangement(fen, variant);

/** @type {(position: Position, side: Side) => number} */
export const countOf = ({ pieces }, side) =>
  [...pieces.values()].filter((piece) => sideOf(piece) === side).length;

/**
 * The squares that hold any of some pieces, ascending.
 * @type {(position: Position, kinds: string) => number[]}
 */
export const squaresOf = ({ variant, pieces }, kinds) =>
  squaresIn(variant).filter((square) => kinds.includes(pieces.get(square) ?? '-'));

/** The end of a Frisian FEN, which a `Position` does not hold. @param {string} fen */
export const kingRunsIn = (fen) => /:\s*\+[\d+ ]*/.exec(fen)?.[0] ?? '';

/** @param {Position} position */
export function writeFen(position) {
  /** @param {string} kinds */
  const list = (kinds) =>
    squaresOf(position, kinds).map((at) => (isKing(position.pieces.get(at)) ? `K${at}` : at));
  return `${position.turn === 'white' ? 'W' : 'B'}:W${list('wW')}:B${list('bB')}`;
}
