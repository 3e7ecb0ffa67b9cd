/** @import { Piece } from './fen.js' */
/** @import { Shape } from './markup.js' */
/** @import { Palette } from './palette.js' */
import { isKing, sideOf } from './fen.js';
import { UNIT } from './geometry.js';
import { shape, toElement } from './markup.js';
import { LIVE } from './palette.js';

const RADIUS = 44;
const DEPTH = 23;
const HEIGHT = 16;
const ICON = { viewBox: `0 0 ${UNIT} ${UNIT}`, width: '1em', height: '1em', 'aria-hidden': 'true' };

/**
 * The lines on a man's top face.
 * @typedef {{ pattern: (y: number) => string, width: number, opacity: number }} Carving `pattern` is their path, on a face centred at that height
 */

/** @type {Carving} */
export const GROOVED = {
  pattern: (y) =>
    `M19 ${y}a31 13.5 0 1 0 62 0 31 13.5 0 1 0-62 0m14 0a17 6.8 0 1 0 34 0 17 6.8 0 1 0-34 0`,
  width: 1.5,
  opacity: 0.34,
};

/**
 * One man, its top face centred at height `y`. Shading is translucent, to suit any club's colours.
 * @type {(y: number, white: boolean, palette: Palette, carving: Carving) => Shape[]}
 */
function cylinder(y, white, palette, { pattern, width, opacity }) {
  const fill = white ? palette.white : palette.black;
  const stroke = white ? palette.whiteRim : palette.blackRim;
  const side = `M6 ${y}v${HEIGHT}a${RADIUS} ${DEPTH} 0 0 0 88 0v${-HEIGHT}z`;
  const face = { cx: 50, cy: y, rx: RADIUS, ry: DEPTH };
  const rim = { stroke, 'stroke-width': white ? 2.2 : 1.7 };
  const pen = { fill: 'none', stroke, 'stroke-linecap': 'round' };
  /** A strip of the side, from `left` to `right`. @type {(left: number, right: number) => string} */
  const strip = (left, right) => {
    /** @param {number} x */
    const foot = (x) => (y + HEIGHT + DEPTH * Math.sqrt(1 - ((x - 50) / RADIUS) ** 2)).toFixed(1);
    return `M${left} ${y}V${foot(left)}A${RADIUS} ${DEPTH} 0 0 0 ${right} ${foot(right)}V${y}z`;
  };
  return [
    shape('path', { d: side, fill }),
    shape('path', { d: side, fill: white ? stroke : '#000', opacity: white ? 0.15 : 0.25 }),
    shape('path', { d: strip(72, 94), fill: white ? stroke : '#000', opacity: white ? 0.13 : 0.4 }),
    shape('path', { d: strip(17, 29), fill: '#fff', opacity: white ? 0.55 : 0.13 }),
    shape('path', { d: side, fill: 'none', ...rim }),
    shape('ellipse', { ...face, fill, ...rim }),
    shape('ellipse', { ...face, fill: '#fff', opacity: white ? 0 : 0.07 }),
    shape('path', { d: pattern(y), ...pen, 'stroke-width': width, opacity }),
  ];
}

/** @type {(palette: Palette) => Shape} */
const crown = (palette) =>
  shape('path', {
    d: 'M36 46 33 24l10 8 7-18 7 18 10-8-3 22q-14 7-28 0z',
    fill: palette.crown,
    stroke: palette.whiteRim,
    'stroke-width': 2.2,
    'stroke-linejoin': 'round',
  });

/**
 * A piece in a square of 100 units. A king's upper man is the last shape, so that it can be dropped on.
 * @type {(piece: Piece, palette: Palette, carving?: Carving) => Shape[]}
 */
export function pieceShapes(piece, palette, carving = GROOVED) {
  const white = sideOf(piece) === 'white';
  const y = isKing(piece) ? 58 : 48;
  const shadow = { cx: 51.5, cy: y + HEIGHT + 3.5, rx: RADIUS + 1.5, ry: DEPTH + 1, opacity: 0.22 };
  const shapes = [shape('ellipse', shadow), ...cylinder(y, white, palette, carving)];
  const upperMan = () => [...cylinder(y - HEIGHT, white, palette, carving), crown(palette)];
  return isKing(piece) ? [...shapes, shape('g', {}, ...upperMan())] : shapes;
}

/** @type {Map<Piece, SVGElement>} */
const models = new Map();
let carved = GROOVED;

/** Changes the pieces that are drawn from now on. @param {Carving} carving */
export function carvePieces(carving) {
  carved = carving;
  models.clear();
}

/**
 * A piece as an element, as large as the text around it.
 * @param {Piece} piece
 */
export function pieceIcon(piece) {
  const model =
    models.get(piece) ?? toElement(shape('svg', ICON, ...pieceShapes(piece, LIVE, carved)));
  models.set(piece, model);
  return /** @type {SVGElement} */ (model.cloneNode(true));
}
