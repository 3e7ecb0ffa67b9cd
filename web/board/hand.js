import { routesFrom } from './entry.js';
import { sideOf } from './fen.js';
import { between } from './geometry.js';

/** @typedef {import('./entry.js').Move} Move */
/** @typedef {{ path: number[], removed: number[], touched?: number }} Attempt what the core's `judge` takes */

/**
 * @typedef {{ type: 'none' | 'cancel' }
 *   | { type: 'touch' | 'place' | 'release' | 'lift' | 'restore' | 'adjust', square: number }
 *   | { type: 'turn', attempt: Attempt, next: number[] }} HandEvent `next`: presses that begin the other side's turn
 */

/**
 * A player's hand over a real board. It allows any mistake and only notes what was done.
 *
 *     empty ─ own piece → holding ─ empty square → placed ─ after a jump, any piece → released
 *     placed ─ empty square → placed (a further hop after a jump, otherwise a change of mind)
 *     placed without a jump ─ the piece again, or an enemy → the turn is over; an own piece → holding
 *     released ─ a piece → lifted or put back
 *     released ─ an enemy that was not jumped, then an empty square → the turn is over: that was the reply
 */
export class Hand {
  /** @type {number[]} */
  path = [];
  /** @type {number[]} */
  removed = [];
  released = false;
  adjusting = false;
  /** @type {Move[]} captures named by their last square alone; the lifting tells which was meant */
  #named = [];

  /**
   * @param {import('./fen.js').Position} position
   * @param {readonly Move[]} moves
   * @param {number} [touched] a piece that was touched earlier in this turn
   */
  constructor(position, moves, touched) {
    this.position = position;
    this.moves = moves;
    this.touches = touched ? [touched] : [];
  }

  /** @returns {'empty' | 'holding' | 'placed' | 'released'} */
  get state() {
    if (this.released) return 'released';
    if (this.path.length === 0) return 'empty';
    return this.path.length === 1 ? 'holding' : 'placed';
  }

  /** The first piece touched among those that have a move: the only one that binds. */
  get touched() {
    return this.touches.find((square) => this.moves.some(({ from }) => from === square));
  }

  /** The piece has been put down without jumping, so that letting it go ends the turn. */
  get stepped() {
    return this.path.length === 2 && !this.#hasJumped();
  }

  /** @param {number} square */
  mayGrab(square) {
    if (this.#beginsReply(square)) return true;
    if (this.released || this.moves.length === 0) return false;
    return this.path.length > 1 ? square === this.path.at(-1) : this.#isOwn(square);
  }

  /** @type {(square: number) => HandEvent} */
  grab(square) {
    if (this.#beginsReply(square)) return this.endTurn(square);
    return square === this.path.at(-1) && !this.adjusting ? { type: 'none' } : this.press(square);
  }

  /**
   * @param {number} square 0 for a light one
   * @param {boolean} [dropped] the piece was dragged there
   * @returns {HandEvent}
   */
  press(square, dropped = false) {
    if (square === 0 || this.moves.length === 0) return { type: 'none' };
    if (this.adjusting && this.position.pieces.has(square)) {
      this.adjusting = false;
      return { type: 'adjust', square };
    }
    const { state } = this;
    const last = this.removed.at(-1) ?? 0;
    const left = [this.path[0], ...this.removed.slice(0, -1)].includes(square);
    const vacant = (left || !this.position.pieces.has(square)) && square !== this.path.at(-1);
    if (vacant && this.#beginsReply(last)) {
      this.removed = this.removed.slice(0, -1);
      return this.endTurn(last, square);
    }
    if (state === 'released') return this.#lift(square);
    const occupied = this.position.pieces.has(square) && square !== this.path[0];
    // A piece dropped on another is handed back.
    if (dropped && (occupied || state === 'empty')) return { type: 'none' };
    if (square === this.path.at(-1)) {
      if (dropped) return { type: 'none' };
      return state === 'placed' ? this.#release() : this.#pressHeld(square);
    }
    // Whoever reaches for a piece after a plain step means to play it, not to take it off.
    if (occupied && this.stepped)
      return this.#isOwn(square) ? this.#touch(square) : this.endTurn(square);
    if (occupied) return state === 'placed' ? this.#lift(square) : this.#touch(square);
    if (state === 'empty') return { type: 'none' };
    const step = this.#place(square);
    return dropped && this.path.length > 1 && !this.#hasJumped() ? this.#release() : step;
  }

  /**
   * Puts the piece back where it stood. It stays touched.
   * @returns {HandEvent}
   */
  cancel() {
    if (this.released || (this.path.length === 0 && !this.adjusting)) return { type: 'none' };
    this.clear();
    return { type: 'cancel' };
  }

  clear() {
    this.path = [];
    this.removed = [];
    this.#named = [];
    this.released = this.adjusting = false;
  }

  /** @type {(...next: number[]) => HandEvent} */
  endTurn(...next) {
    if (this.path.length < 2) return { type: 'none' };
    const { removed, touched } = this;
    const meant = this.#named.filter(({ captures }) =>
      removed.every((at) => captures.includes(at)),
    );
    const inOrder = meant.find(({ captures }) => String(captures) === String(removed));
    const { path } = inOrder ?? meant[0] ?? this;
    return { type: 'turn', attempt: { path, removed, ...(touched ? { touched } : {}) }, next };
  }

  /** @returns {import('./view.js').Sketch} */
  sketch() {
    const { path, removed, released } = this;
    return {
      path,
      held: !released,
      lifted: removed,
      movable: [...this.position.pieces.keys(), ...path.slice(1)].filter((at) => this.mayGrab(at)),
      routes: path.length > 1 && this.#hasJumped() ? [{ path }] : [],
      marks: removed.map((square) => ({ square, kind: 'cross', tone: 'casing' })),
    };
  }

  /** @param {number} square */
  #isOwn(square) {
    const piece = this.position.pieces.get(square);
    return piece !== undefined && sideOf(piece) === this.position.turn;
  }

  /** Whether a piece is the other side's, and no victim of the move that has been put down. @param {number} square */
  #beginsReply(square) {
    const { path, position } = this;
    if (path.length < 2 || !position.pieces.has(square) || this.#isOwn(square)) return false;
    const crossed = path.slice(1).flatMap((landing, hop) => between(path[hop], landing));
    const named = routesFrom(this.moves, path.slice(0, 1)).filter(({ to }) => to === path.at(-1));
    return ![...crossed, ...named.flatMap(({ captures }) => captures)].includes(square);
  }

  #hasJumped() {
    const [from = 0, to = 0] = this.path.slice(-2);
    return between(from, to).some((at) => at !== this.path[0] && this.position.pieces.has(at));
  }

  /** @type {(square: number) => HandEvent} */
  #touch(square) {
    if (!this.#isOwn(square)) return { type: 'none' };
    this.touches.push(square);
    this.path = [square];
    return { type: 'touch', square };
  }

  /** @type {(square: number) => HandEvent} */
  #pressHeld(square) {
    const roundTrip = this.moves.some(({ from, to }) => from === square && to === square);
    return roundTrip ? this.#place(square) : this.cancel();
  }

  /** @type {(square: number) => HandEvent} */
  #place(square) {
    if (this.path.length > 1) {
      const back = square === this.path.at(-2);
      if (back || !this.#hasJumped()) this.path = this.path.slice(0, -1);
      this.#named = [];
      if (back) return { type: 'place', square };
    }
    const routes = routesFrom(this.moves, this.path);
    const isHop = routes.some(({ path }) => path[this.path.length] === square);
    this.#named = isHop ? [] : routes.filter(({ to }) => to === square);
    this.path = this.#named[0]?.path ?? [...this.path, square];
    return { type: 'place', square };
  }

  /** @returns {HandEvent} */
  #release() {
    if (this.stepped) return this.endTurn();
    this.released = true;
    return { type: 'release', square: this.path.at(-1) ?? 0 };
  }

  /** @type {(square: number) => HandEvent} */
  #lift(square) {
    if (!this.position.pieces.has(square) || square === this.path[0]) return { type: 'none' };
    this.released = true;
    const lifted = this.removed.includes(square);
    this.removed = lifted ? this.removed.filter((at) => at !== square) : [...this.removed, square];
    return { type: lifted ? 'restore' : 'lift', square };
  }
}
