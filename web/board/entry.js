/** @import { Move, Variant } from '../../wasm/types.js' */
import { isOwn } from './fen.js';
import { between, crowningHop } from './geometry.js';

/**
 * What a press came to. `light` is set when it fell on a light square.
 * @typedef {{ type: 'none' | 'hop' | 'choice' | 'cancel' }
 *   | { type: 'select', square: number }
 *   | { type: 'move', move: Move }
 *   | { type: 'refusal', path: number[], light?: boolean }} EntryEvent
 */

/** Tells apart the captures of a choice, on the board and in its list. */
export const CHOICE_TONES = /** @type {const} */ (['hint', 'other', 'good', 'bad']);

/** @type {(values: number[]) => number[]} */
const distinct = (values) => [...new Set(values)];

/**
 * Every route that begins with some squares, as the move that it enters.
 * @type {(moves: readonly Move[], begun: readonly number[], variant: Variant) => Move[]}
 */
export const routesFrom = (moves, begun, variant) =>
  moves.flatMap(({ routes, ...move }) =>
    (routes ?? [move.path])
      .filter((path) => begun.every((square, hop) => path[hop] === square))
      .map((path) => {
        const captures = crossedBy(path, variant).filter((square) =>
          move.captures.includes(square),
        );
        return { ...move, path, captures };
      }),
  );

/** The squares that a route passes over, in order. @type {(path: readonly number[], variant: Variant) => number[]} */
export const crossedBy = (path, variant) =>
  path.slice(1).flatMap((to, hop) => between(path[hop], to, variant));

/** The first of the moves that share a piece and its victims. @param {readonly Move[]} moves */
export function byVictims(moves) {
  const keys = moves.map(({ from, captures }) => `${from} ${[...captures].sort()}`);
  return moves.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/**
 * The victims that set a capture apart from the others of a choice.
 * @type {(move: Move, choices: readonly Move[]) => number[]}
 */
export const tellingVictims = (move, choices) =>
  move.captures.filter((square) => !choices.every(({ captures }) => captures.includes(square)));

/**
 * Turns pressed squares into one of the moves on offer, by matching routes: it knows no rule.
 *
 *     idle ─ own piece → selected ─ next hop → capturing ─ last hop → (move)
 *                        selected or capturing ─ a last square → (move), or choosing if two fit
 */
export class MoveEntry {
  /** @type {number[]} the piece's square, then each hop entered */
  path = [];
  /** @type {Move[]} the captures to choose between */
  choices = [];

  /**
   * @param {import('./fen.js').Position} position
   * @param {readonly Move[]} moves
   */
  constructor(position, moves) {
    this.position = position;
    this.moves = moves;
  }

  /** @param {number} square */
  mayGrab(square) {
    if (this.path.length > 1) return square === this.path.at(-1);
    return this.moves.length > 0 && isOwn(this.position, square);
  }

  /**
   * A drag begins: unlike a press, it never puts the piece back.
   * @type {(square: number) => EntryEvent}
   */
  grab(square) {
    return square === this.path.at(-1) ? { type: 'none' } : this.#select(square);
  }

  /**
   * @param {number} square 0 for a light one
   * @param {boolean} [dropped] the piece was dragged there
   * @returns {EntryEvent}
   */
  press(square, dropped = false) {
    if (this.moves.length === 0) return { type: 'none' };
    if (this.path.length === 0) {
      if (isOwn(this.position, square)) return this.#select(square);
      return this.position.pieces.has(square) ? this.#refuse([square]) : { type: 'none' };
    }
    const told = this.choices.filter(({ captures }) => captures.includes(square));
    if (told.length === 1) return this.choose(told[0]);
    if (told.length > 1) return { type: 'choice' };

    const routes = routesFrom(this.moves, this.path, this.position.variant);
    const onward = routes.filter(({ path }) => path[this.path.length] === square);
    if (onward.length > 0) return this.#hop(square, onward);

    const ending = byVictims(routes.filter(({ to }) => to === square));
    if (ending.length === 1) return this.choose(ending[0]);
    this.choices = ending;
    return ending.length > 0 ? { type: 'choice' } : this.#pressAstray(square, dropped);
  }

  /** @type {(move: Move) => EntryEvent} */
  choose(move) {
    this.cancel();
    return { type: 'move', move };
  }

  /** @returns {EntryEvent} */
  cancel() {
    const type = this.path.length === 0 ? 'none' : 'cancel';
    this.path = [];
    this.choices = [];
    return { type };
  }

  /** @returns {import('./view.js').Sketch} */
  sketch() {
    const { path, moves, choices } = this;
    const { turn, variant } = this.position;
    const hops = Math.max(0, path.length - 1);
    const routes = path.length > 0 ? routesFrom(moves, path, variant) : [];
    const next = distinct(routes.map((route) => route.path[path.length]));
    const ends = distinct(routes.map(({ to }) => to)).filter((square) => !next.includes(square));
    const origins = distinct(moves.map(({ from }) => from));
    const due = moves[0]?.captures.length && hops === 0 ? origins : [];
    /** @type {(squares: number[], kind: 'ring' | 'dot' | 'goal', tone: 'due' | 'casing') => import('./overlay.js').Mark[]} */
    const marked = (squares, kind, tone) => squares.map((square) => ({ square, kind, tone }));
    const onward = [...marked(next, 'dot', 'casing'), ...marked(ends, 'goal', 'casing')];
    const offered = choices.map((move, at) => ({
      path: move.path,
      captures: tellingVictims(move, choices),
      tone: CHOICE_TONES[at % CHOICE_TONES.length],
    }));
    return {
      path,
      due,
      crowned: routes[0]?.promotes && crowningHop(path, turn, variant) > 0,
      movable: hops > 0 ? path.slice(-1) : origins,
      targets: [...next, ...ends],
      jumped: routes[0]?.captures.slice(0, hops),
      marks: [...marked(due, 'ring', 'due'), ...(choices.length > 0 ? [] : onward)],
      routes: offered.length > 0 || hops === 0 ? offered : [{ path }],
    };
  }

  /**
   * A piece that cannot move is selected all the same: where it is sent tells which rule to explain.
   * @type {(square: number) => EntryEvent}
   */
  #select(square) {
    this.cancel();
    this.path = [square];
    if (this.moves.some(({ from }) => from === square)) return { type: 'select', square };
    return { type: 'refusal', path: [square] };
  }

  /** @type {(square: number, routes: Move[]) => EntryEvent} */
  #hop(square, routes) {
    this.path = [...this.path, square];
    this.choices = [];
    const whole = routes.find(({ path }) => path.length === this.path.length);
    return whole ? this.choose(whole) : { type: 'hop' };
  }

  /** @type {(square: number, dropped: boolean) => EntryEvent} */
  #pressAstray(square, dropped) {
    if (square === 0) return { ...this.#refuse(this.path), light: true };
    if (square === this.path.at(-1) && dropped) return { type: 'none' };
    if (square === this.path[0]) return this.cancel();
    if (square === this.path.at(-1)) return this.#refuse(this.path);
    if (isOwn(this.position, square) && !dropped) return this.#select(square);
    return this.#refuse([...this.path, square]);
  }

  /** @type {(path: number[]) => EntryEvent & { type: 'refusal' }} */
  #refuse(path) {
    this.cancel();
    return { type: 'refusal', path };
  }
}
