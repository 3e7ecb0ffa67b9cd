// One side's pieces as people type them: "31-35, 38 42 D46", "dames : 4 et 5".
/** @import { Side, Variant } from '../../../../wasm/types.js' */
/** @import { Position } from '../../../board/fen.js' */
import { VARIANTS } from '../../../../wasm/variants.js';
import { pieceOf, squaresOf } from '../../../board/fen.js';
import { lettersOf, squareName, squaresIn, USUAL } from '../../../board/geometry.js';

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

/** As in "c3" or "Kc3", where the first three letters may be Cyrillic. */
const LETTERED = /(?<![\p{L}\d])(\p{L}??)([a-hасе])([1-8])(?!\d)/giu;

/** With numbers for its lettered squares; or else the first that is no dark square. @type {(text: string, variant: Variant) => { text: string, stray?: string }} */
function inNumbers(text, variant) {
  let stray;
  const numbered = text.replace(LETTERED, (_, before, letter, rank) => {
    const name = ('ace'['асе'.indexOf(letter.toLowerCase())] ?? letter.toLowerCase()) + rank;
    const square = squaresIn(variant).find((at) => lettersOf(at, variant) === name);
    if (!square) stray ??= name;
    return `${before}${square}`;
  });
  // The squares between two lettered ones are no run.
  return { text: numbered, stray: stray ?? /\p{L}\d\s*\p{Pd}\s*\p{L}+\d/u.exec(text)?.[0] };
}

/**
 * The list as a FEN has it, for the core to judge; or else the first thing that is not a square.
 * @type {(text: string, own?: Vocabulary, variant?: Variant) => { list: string, stray?: string }}
 */
export function readSquares(typed, own = COMMON, variant = USUAL) {
  const { text, stray } = VARIANTS[variant].lettered ? inNumbers(typed, variant) : { text: typed };
  if (stray) return { list: '', stray };
  /** @type {(meaning: keyof Vocabulary, token: string) => boolean} */
  const means = (meaning, token) =>
    `${COMMON[meaning]} ${own[meaning]}`.split(' ').includes(token.toLowerCase());
  const items = [];
  /** @type {'men' | 'one king' | 'kings'} */
  let kind = 'men';
  const kingsMarkedFirst = text.replace(TRAILING_LETTER, (whole, squares, letter) =>
    means('king', letter) ? ` ${letter}${squares}` : whole,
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
  const { variant } = position;
  const name = (/** @type {number} */ square) => squareName(square, variant);
  /** @type {number[][]} */
  const runs = [];
  for (const square of squaresOf(position, pieceOf(side, false))) {
    const run = runs.at(-1);
    if (run?.at(-1) === square - 1) run.push(square);
    else runs.push([square]);
  }
  return [
    ...runs.flatMap((run) =>
      run.length < SHORTEST_RUN || VARIANTS[variant].lettered
        ? run.map(name)
        : `${run[0]}-${run.at(-1)}`,
    ),
    ...squaresOf(position, pieceOf(side, true)).map((square) => kingLetter + name(square)),
  ].join(' ');
}
