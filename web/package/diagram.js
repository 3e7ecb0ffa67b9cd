import { DamierError } from '../../wasm/error.js';
import { VARIANTS } from '../../wasm/variants.js';
import { diagramSvg } from '../board/diagram.js';
import { readFen } from '../board/fen.js';
import { SIDES, squaresIn } from '../board/geometry.js';
import { isMark, pathOf, splitMarks } from '../board/marks.js';

/**
 * @typedef {object} DiagramOptions
 * @property {import('../../wasm/types.js').Variant} [variant] international by default
 * @property {string | readonly string[]} [marks] rings and arrows, as in `G2819,R23`
 * @property {'white' | 'black'} [orientation] who sits at the bottom; White by default
 * @property {boolean} [numbers] on the squares; there by default
 */

/** @param {string} message */
const badRequest = (message) => new DamierError({ code: 'bad-request', message });

/** @type {(fen: string, variant: import('../../wasm/types.js').Variant) => void} */
function check(fen, variant) {
  const names = Object.keys(VARIANTS);
  if (!names.includes(variant))
    throw badRequest(
      `there is no variant "${String(variant).slice(0, 40)}"; there are ${names.join(', ')}`,
    );
  if (typeof fen !== 'string') throw badRequest('a diagram takes a FEN, as a string');
  readFen(fen, variant);
}

/**
 * A position as the text of an SVG file. It needs neither `load` nor a DOM.
 * @param {string} fen
 * @param {DiagramOptions} [options]
 * @returns {string}
 */
export function diagram(
  fen,
  { variant = 'international', marks, orientation = 'white', numbers } = {},
) {
  check(fen, variant);
  const drawn = splitMarks(String(marks ?? ''));
  const last = squaresIn(variant).length;
  const stray = drawn.find((mark) => !isMark(mark) || Math.max(...pathOf(mark)) > last);
  if (stray)
    throw badRequest(`"${stray.slice(0, 40)}" is not a mark on this board, such as G2819 or R05`);
  if (!SIDES.includes(orientation)) throw badRequest('orientation is "white" or "black"');
  return diagramSvg(fen, { variant, drawn, orientation, numbers });
}
