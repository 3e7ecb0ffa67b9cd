/** @import { Point } from './geometry.js' */
/** @import { Shape } from './markup.js' */
import { UNIT } from './geometry.js';
import { pathOf } from './marks.js';
import { shape } from './markup.js';

/** @typedef {'hint' | 'good' | 'bad' | 'other' | 'due' | 'casing'} Tone */
/** @typedef {{ square: number, kind: 'ring' | 'dot' | 'goal' | 'cross' | 'tint' | 'star', tone?: Tone }} Mark */
/** @typedef {{ path: readonly number[], tone?: Tone, weight?: number }} Arrow */
/** @typedef {{ path: readonly number[], captures?: readonly number[], tone?: Tone }} Route */
/**
 * @typedef {object} Annotations
 * @property {Route | null} [lastMove]
 * @property {readonly Mark[]} [marks]
 * @property {readonly Arrow[]} [arrows]
 * @property {readonly Route[]} [routes]
 * @property {readonly string[]} [drawn] an author's own, as marks.js spells them
 */
/** @typedef {{ centre: (square: number) => Point, palette: import('./palette.js').Palette, inks?: Inks }} Look */
/** @typedef {Record<string, [colour: string, edge: string]>} Inks by the letter of a drawn mark */

const LINE = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
/** They outlast themes and printing, since a comment may speak of "the red arrow". @type {Inks} */
export const INKS = {
  G: ['#1b8a3a', '#fff'],
  R: ['#d62b1f', '#fff'],
  Y: ['#ffd21f', '#3d2f00'],
  B: ['#1565d8', '#fff'],
};
export const FONT = 'system-ui, Helvetica, Arial, sans-serif';

/** @type {(d: string, stroke: string, width: number, more?: object) => Shape} */
const line = (d, stroke, width, more) =>
  shape('path', { d, ...LINE, stroke, 'stroke-width': width, ...more });

/** @type {(points: Point[]) => string} */
const through = (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)}`;

/** @type {(centre: Point, rx: number, ry?: number) => string} */
const oval = ({ x, y }, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** @type {(centre: Point, reach: number) => string} */
const cross = ({ x, y }, r) =>
  `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;

/** @param {Point} centre */
function star({ x, y }) {
  const corners = Array.from({ length: 10 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? 17 : 36];
    return { x: x + reach * Math.sin(angle), y: y + 6 - reach * Math.cos(angle) };
  });
  return `${through(corners)}z`;
}

/**
 * A line with a contrasting edge, which shows on every square and every piece.
 * @type {(d: string, width: number, tone: Tone, look: Look) => Shape[]}
 */
function cased(d, width, tone, { palette }) {
  const edge = tone === 'due' || tone === 'casing' ? palette.whiteRim : palette.casing;
  return [line(d, edge, width + 4, { opacity: 0.85 }), line(d, palette[tone], width)];
}

/** @type {(mark: Mark, look: Look) => Shape} */
function markShape({ square, kind, tone = 'hint' }, look) {
  const centre = look.centre(square);
  const box = { x: centre.x - UNIT / 2, y: centre.y - UNIT / 2, width: UNIT, height: UNIT };
  const { palette } = look;
  const crossed = cross(centre, 15);
  const shapes = {
    ring: () => cased(oval({ x: centre.x, y: centre.y + 8 }, 52, 40), 8, tone, look),
    dot: () => cased(oval(centre, 7), 15, tone, look),
    goal: () => cased(oval(centre, 19), 6, tone, look),
    // Light within its colour, since it lies on black pieces too.
    cross: () => [line(crossed, palette[tone], 16), line(crossed, palette.casing, 6)],
    star: () => [line(star(centre), palette.whiteRim, 3, { fill: palette.crown })],
    tint: () => [shape('rect', { ...box, fill: palette[tone], opacity: 0.6 })],
  };
  return shape('g', { 'data-mark': kind, 'data-at': square }, ...shapes[kind]());
}

/** @type {(from: Point, to: Point, distance: number) => Point} */
function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @type {(arrow: Arrow, look: Look, ink?: Inks[string]) => Shape} */
function arrowShape({ path, tone = 'hint', weight = 1 }, { centre, palette }, ink) {
  const [colour, edge] = ink ?? [palette[tone], palette.casing];
  if (path.length < 2) return shape('g', {});
  const points = path.map(centre);
  const [first, second] = points;
  const [before, tip] = points.slice(-2);
  const width = 8 + 9 * weight;
  const neck = towards(tip, before, 18 + 1.7 * width);
  const wing = { x: (tip.y - neck.y) * 0.55, y: (neck.x - tip.x) * 0.55 };
  const wings = [1, -1].map((sign) => ({ x: neck.x + sign * wing.x, y: neck.y + sign * wing.y }));
  const shaft = through([towards(first, second, 22), ...points.slice(1, -1), neck]);
  const head = `${through([tip, ...wings])}z`;
  /** @type {(colour: string, extra: number) => Shape[]} */
  const layer = (colour, extra) => [
    line(shaft, colour, width + extra),
    line(head, colour, 2 + extra, { fill: colour }),
  ];
  const attributes = { 'data-arrow': path.join(' '), opacity: 0.55 + 0.37 * weight };
  return shape('g', attributes, ...layer(edge, 4), ...layer(colour, 0));
}

/** @type {(mark: string, look: Look) => Shape} */
function drawnShape(mark, look) {
  const path = pathOf(mark);
  const ink = (look.inks ?? INKS)[mark[0]];
  const d = oval(look.centre(path[0]), 47);
  const ring = [line(d, ink[1], 13), line(d, ink[0], 9)];
  const parts = path.length > 1 ? arrowShape({ path }, look, ink).children : ring;
  return shape('g', { 'data-mark': mark, opacity: 0.92 }, ...parts);
}

/** @type {(centre: Point, label: number, tone: Tone, look: Look) => Shape[]} */
function badge({ x, y }, label, tone, { palette }) {
  const font = { 'font-family': FONT, 'font-size': 30, 'font-weight': 700 };
  const disc = { cx: x, cy: y, r: 22, fill: palette[tone], stroke: palette.casing };
  const text = { x, y: y + 10.5, 'text-anchor': 'middle', fill: palette.casing, ...font };
  return [shape('circle', { ...disc, 'stroke-width': 3 }), shape('text', text, `${label}`)];
}

/** @type {(route: Route, shift: number, look: Look) => Shape} */
function routeShape({ path, captures = [], tone = 'hint' }, shift, look) {
  const [start, ...landings] = path.map(look.centre).map(({ x, y }) => ({ x: x + shift, y }));
  if (landings.length === 0) return shape('g', {});
  const badges = landings.flatMap(({ x, y }, hop) => {
    // A square landed on again keeps its earlier number, or its piece, in view.
    const aside = path.indexOf(path[hop + 1]) <= hop ? 26 : 0;
    return badge({ x: x + aside, y: y - aside }, hop + 1, tone, look);
  });
  return shape(
    'g',
    { 'data-route': path.join(' ') },
    ...cased(through([towards(start, landings[0], 30), ...landings]), 7, tone, look),
    ...captures.flatMap((square) => markShape({ square, kind: 'cross', tone }, look).children),
    ...badges,
  );
}

/**
 * Where the last move began and what it took, so that the tint is not its only sign.
 * @type {(move: Route, look: Look) => Shape}
 */
function traces({ path, captures = [] }, { centre, palette }) {
  const { x, y } = centre(path[0]);
  const pen = { ...LINE, stroke: palette.whiteRim, 'stroke-width': 4, opacity: 0.55 };
  const outline = { cx: x, cy: y + 6, rx: 28, ry: 15, 'stroke-dasharray': '5 9' };
  const victims = captures.map((square) =>
    line(cross(centre(square), 11), palette.casing, 4, { opacity: pen.opacity }),
  );
  return shape('g', {}, shape('ellipse', { ...outline, ...pen }), ...victims);
}

/**
 * What is drawn under the pieces and what is drawn over them.
 * @type {(annotations: Annotations, look: Look) => { under: Shape[], over: Shape[] }}
 */
export function overlayShapes(annotations, look) {
  const { lastMove, marks = [], arrows = [], routes = [], drawn = [] } = annotations;
  /** @param {number} squares */
  const drawnOver = (squares) =>
    drawn.filter((mark) => pathOf(mark).length === squares).map((mark) => drawnShape(mark, look));
  /** @param {Mark} mark */
  const liesUnder = ({ kind }) => kind === 'tint' || kind === 'ring';
  // Routes that share a square run side by side.
  const visited = routes.flatMap(({ path }) => [...new Set(path)]);
  const overlap = new Set(visited).size < visited.length;
  const gap = Math.min(40, 80 / routes.length);
  return {
    under: [
      ...(lastMove ? [traces(lastMove, look)] : []),
      ...marks.filter(liesUnder).map((mark) => markShape(mark, look)),
      ...drawnOver(1),
    ],
    over: [
      ...marks.filter((mark) => !liesUnder(mark)).map((mark) => markShape(mark, look)),
      ...routes.map((route, at) =>
        routeShape(route, overlap ? (at - (routes.length - 1) / 2) * gap : 0, look),
      ),
      ...arrows.map((arrow) => arrowShape(arrow, look)).reverse(),
      ...drawnOver(2),
    ],
  };
}

/**
 * The squares that a move tints: its first and its last.
 * @type {(move: Route | null | undefined) => number[]}
 */
export const endsOf = (move) => (move ? [...move.path.slice(0, 1), ...move.path.slice(-1)] : []);
