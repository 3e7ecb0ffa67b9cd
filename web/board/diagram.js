import { pieceShapes } from './art.js';
import { readArrangement } from './fen.js';
import { cellOf, SIZE, SQUARES, UNIT } from './geometry.js';
import { shape, SVG, toMarkup } from './markup.js';
import { endsOf, FONT, overlayShapes } from './overlay.js';
import { LIGHT, PRINT } from './palette.js';

/**
 * @typedef {object} DiagramOptions
 * @property {import('./geometry.js').Side} [orientation]
 * @property {boolean} [numbers]
 * @property {'light' | 'print'} [theme]
 * @property {string} [title]
 * @property {number} [size] in pixels
 */

const FRAME = 12;

/**
 * A position as an SVG file that needs no style sheet, font or script.
 * @param {string} fen
 * @param {DiagramOptions & import('./overlay.js').Annotations} [options]
 */
export function diagramSvg(fen, options = {}) {
  const { orientation = 'white', numbers = true, theme, title = fen, size = 512 } = options;
  const { pieces } = readArrangement(fen);
  const palette = theme === 'print' ? PRINT : LIGHT;
  const { under, over } = overlayShapes(options, { orientation, palette });
  const tinted = endsOf(options.lastMove);
  const inner = SIZE * UNIT;
  const outer = inner + 2 * FRAME;

  /** @param {number} square */
  const corner = (square) => {
    const { row, column } = cellOf(square, orientation);
    return { x: column * UNIT, y: row * UNIT };
  };
  const squares = SQUARES.map((square) => {
    const fill = tinted.includes(square) ? palette.last : palette.dark;
    return shape('rect', { ...corner(square), width: UNIT, height: UNIT, fill });
  });
  const labels = (numbers ? SQUARES : []).map((square) => {
    const { x, y } = corner(square);
    const fill = tinted.includes(square) ? palette.black : palette.number;
    return shape('text', { x: x + 4, y: y + 21, fill }, `${square}`);
  });
  const men = [...pieces].map(([square, piece]) => {
    const { x, y } = corner(square);
    return shape('g', { transform: `translate(${x} ${y})` }, ...pieceShapes(piece, palette));
  });

  const viewBox = `${-FRAME} ${-FRAME} ${outer} ${outer}`;
  return toMarkup(
    shape(
      'svg',
      { xmlns: SVG, viewBox, width: size, height: size, role: 'img' },
      shape('title', {}, title),
      shape('rect', { x: -FRAME, y: -FRAME, width: outer, height: outer, fill: palette.frame }),
      shape('rect', { width: inner, height: inner, fill: palette.light }),
      ...squares,
      ...under,
      shape('g', { 'font-family': FONT, 'font-size': 22, 'font-weight': 600 }, ...labels),
      ...men,
      ...over,
    ),
  );
}
