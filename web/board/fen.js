import { rowsToGo, SQUARES } from './geometry.js';

/** @typedef {import('./geometry.js').Side} Side */
/** @typedef {'w' | 'b' | 'W' | 'B'} Piece kings are capitals */
/** @typedef {{ turn: Side, pieces: Map<number, Piece> }} Position */
/** @typedef {keyof typeof FAULTS} FenFault */

export const START_FEN = 'W:W31-50:B1-20';
const MOST_PIECES = 20;

const FAULTS = {
  turn: 'it must begin with W: or B:, the side to move',
  lists: 'it needs one list of squares after W and one after B',
  item: 'this is not a square',
  range: 'this square is not between 1 and 50',
  reversed: 'this range runs backward',
  twice: 'this square is given twice',
  uncrowned: 'a man stands on its own crowning row',
  crowded: 'a side has more than 20 pieces',
};

export class FenError extends Error {
  code = 'bad-fen';

  /**
   * @param {FenFault} reason
   * @param {string | number} [culprit] the part of the text at fault
   */
  constructor(reason, culprit = '') {
    super(`Bad FEN: ${FAULTS[reason]}${culprit === '' ? '' : `: ${culprit}`}`);
    this.reason = reason;
    this.culprit = String(culprit);
  }
}

/** @type {(piece: Piece) => Side} */
export const sideOf = (piece) => (piece.toLowerCase() === 'w' ? 'white' : 'black');

/** @type {(piece: Piece | undefined) => boolean} */
export const isKing = (piece) => piece === 'W' || piece === 'B';

/** @type {(side: Side, king: boolean) => Piece} */
export function pieceOf(side, king) {
  if (side === 'white') return king ? 'W' : 'w';
  return king ? 'B' : 'b';
}

/** @param {string} text as typed or pasted: any case, spacing, quotes and dashes, or a whole tag */
function fieldsOf(text) {
  return text
    .toUpperCase()
    .replace(/\p{Cf}/gu, ' ')
    .replace(/(\d)\s+(?=[\dK])/g, '$1,')
    .replace(/[\s"'‘’“”„«»]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/^\[?FEN|\]$/g, '')
    .replace(/\.$/, '')
    .split(':');
}

/** @type {(item: string, side: Side, pieces: Position['pieces']) => void} */
function place(item, side, pieces) {
  const [, king, first, last = first] = /^(K?)(\d+)(?:-K?(\d+))?$/.exec(item) ?? [];
  if (!first) throw new FenError('item', item.slice(0, 20));
  for (const end of [first, last]) {
    if (!SQUARES.includes(Number(end))) throw new FenError('range', end.slice(0, 20));
  }
  if (Number(first) > Number(last)) throw new FenError('reversed', item);
  for (let square = Number(first); square <= Number(last); square++) {
    if (pieces.has(square)) throw new FenError('twice', square);
    pieces.set(square, pieceOf(side, king === 'K'));
  }
}

/**
 * Reads any arrangement of pieces, even one that no game can reach, as an editor must show.
 * @param {string} text
 * @returns {Position}
 */
export function readArrangement(text) {
  const [turn = '', ...fields] = fieldsOf(text);
  if (!/^[WB?]$/.test(turn)) throw new FenError('turn');
  const lists = fields.filter((field) => !/^([HF]\d+)?$/.test(field));
  if (!/^(WB|BW)$/.test(lists.map((list) => list[0]).join(''))) throw new FenError('lists');
  /** @type {Position['pieces']} */
  const pieces = new Map();
  for (const list of lists) {
    const items = list.slice(1).split(',').filter(Boolean);
    for (const item of items) place(item, list[0] === 'W' ? 'white' : 'black', pieces);
  }
  return { turn: turn === 'B' ? 'black' : 'white', pieces };
}

/**
 * Reads a position without WebAssembly, refusing what the core refuses.
 * @param {string} text
 * @returns {Position}
 */
export function readFen(text) {
  const position = readArrangement(text);
  const counts = { white: 0, black: 0 };
  for (const [square, piece] of position.pieces) {
    const side = sideOf(piece);
    if (!isKing(piece) && rowsToGo(square, side) === 0) throw new FenError('uncrowned', square);
    if (++counts[side] > MOST_PIECES) throw new FenError('crowded');
  }
  return position;
}

/**
 * The squares that hold any of some pieces, ascending.
 * @type {(position: Position, kinds: string) => number[]}
 */
export const squaresOf = ({ pieces }, kinds) =>
  SQUARES.filter((square) => kinds.includes(pieces.get(square) ?? '-'));

/** @param {Position} position */
export function writeFen(position) {
  /** @param {string} kinds */
  const list = (kinds) =>
    squaresOf(position, kinds).map((at) => (isKing(position.pieces.get(at)) ? `K${at}` : at));
  return `${position.turn === 'white' ? 'W' : 'B'}:W${list('wW')}:B${list('bB')}`;
}
