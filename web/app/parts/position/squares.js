// One side's pieces as people type them: "31-35, 38 42 D46", "dames : 4 et 5".
/** @import { Side } from '../../../../wasm/types.js' */
/** @import { Position } from '../../../board/fen.js' */
import { pieceOf, squaresOf } from '../../../board/fen.js';

const TOKENS = /\d+(?:\s*[-\u2010-\u2015\u2212]\s*[kd]?\d+)?|\p{L}+|[^\s,;.:/&+，、；：。]/giu;
/** A letter that hangs on the square before it, as in "46D". */
const TRAILING_LETTER = /\b(\d+(?:\s*\p{Pd}\s*\d+)?)(\p{L})(?![\p{L}\d])/gu;

/** @typedef {Record<'king' | 'kings' | 'men' | 'fillers', string>} Vocabulary words parted by spaces */

/** The words of the books and sites that positions are copied from count in any language. @type {Vocabulary} */
const COMMON = {
  king: 'k d king dame dam',
  kings: 'kings dames dammen',
  men: 'man men pion pions schijf schijven',
  fillers: 'and et en on op',
};

/** Shorter runs read better square by square. */
const SHORTEST_RUN = 4;

/**
 * The list as a FEN has it, for the core to judge; or else the first thing that is not a square.
 * @type {(text: string, own?: Vocabulary) => { list: string, stray?: string }}
 */
export function readSquares(text, own = COMMON) {
  /** @type {(meaning: keyof Vocabulary, token: string) => boolean} */
  const means = (meaning, token) =>
    `${COMMON[meaning]} ${own[meaning]}`.split(' ').includes(token.toLowerCase());
  const items = [];
  /** @type {'men' | 'one king' | 'kings'} */
  let kind = 'men';
  const kingsMarkedFirst = text.replace(TRAILING_LETTER, (typed, squares, letter) =>
    means('king', letter) ? ` ${letter}${squares}` : typed,
  );
  for (const token of kingsMarkedFirst.match(TOKENS) ?? []) {
    if (/^\d/.test(token)) {
      items.push((kind === 'men' ? '' : 'K') + token.match(/\d+/g)?.join('-'));
      if (kind === 'one king') kind = 'men';
    } else if (means('king', token)) kind = 'one king';
    else if (means('kings', token)) kind = 'kings';
    else if (means('men', token)) kind = 'men';
    else if (!means('fillers', token)) return { list: '', stray: token };
  }
  return { list: items.join(',') };
}

/** @type {(position: Position, side: Side, kingLetter: string) => string} */
export function writeSquares(position, side, kingLetter) {
  /** @type {number[][]} */
  const runs = [];
  for (const square of squaresOf(position, pieceOf(side, false))) {
    const run = runs.at(-1);
    if (run?.at(-1) === square - 1) run.push(square);
    else runs.push([square]);
  }
  return [
    ...runs.flatMap((run) =>
      run.length < SHORTEST_RUN ? run.map(String) : `${run[0]}-${run.at(-1)}`,
    ),
    ...squaresOf(position, pieceOf(side, true)).map((square) => kingLetter + square),
  ].join(' ');
}
