/** @import { Move } from '../../wasm/types.js' */
import { crossedBy, routesFrom } from './entry.js';
import { isOwn } from './fen.js';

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
 *
 * Until the turn is ended, either player may be the one who taps. So a reply leaves only the victims
 * lifted, and an enemy that was not jumped is put back as soon as another such is tapped.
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

  /** The piece has been put down. */
  get canEnd() {
    return this.path.length > 1;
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
    return this.canEnd ? square === this.path.at(-1) : isOwn(this.position, square);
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
    const { path, removed, position, canEnd } = this;
    const last = removed.at(-1) ?? 0;
    const isGone = square === path[0] || (removed.includes(square) && this.#isVictim(square));
    const vacant = (isGone || !position.pieces.has(square)) && square !== path.at(-1);
    if (vacant && this.#beginsReply(last)) return this.endTurn(last, square);
    if (this.released) return this.#lift(square);
    const occupied = position.pieces.has(square) && square !== path[0];
    // A piece dropped on another is handed back.
    if (dropped && (occupied || square === path.at(-1))) return { type: 'none' };
    if (square === path.at(-1)) return canEnd ? this.#release() : this.#pressHeld(square);
    // Whoever reaches for a piece after a plain step means to play it, not to take it off.
    if (occupied && this.stepped && !isOwn(position, square)) return this.endTurn(square);
    if (occupied) return canEnd && !this.stepped ? this.#lift(square) : this.#touch(square);
    if (path.length === 0) return { type: 'none' };
    this.#place(square);
    return dropped && this.canEnd && !this.#hasJumped()
      ? this.#release()
      : { type: 'place', square };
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
    if (!this.canEnd) return { type: 'none' };
    const { touched } = this;
    const removed = this.removed.filter((square) => next.length === 0 || this.#isVictim(square));
    const meant = this.#named.filter(({ captures }) =>
      removed.every((at) => captures.includes(at)),
    );
    const inOrder = meant.find(({ captures }) => String(captures) === String(removed));
    const { path } = inOrder ?? meant[0] ?? this;
    return { type: 'turn', attempt: { path, removed, ...(touched && { touched }) }, next };
  }

  /** @returns {import('./view.js').Sketch} */
  sketch() {
    const { path, removed, released } = this;
    return {
      path,
      held: !released,
      lifted: removed,
      movable: [...this.position.pieces.keys(), ...path.slice(1)].filter((at) => this.mayGrab(at)),
      routes: this.#hasJumped() ? [{ path }] : [],
      marks: removed.map((square) => ({ square, kind: 'cross', tone: 'casing' })),
    };
  }

  /** Whether a piece is the other side's, and the move that has been put down takes it. @param {number} square */
  #isVictim(square) {
    const { path, position } = this;
    const named = routesFrom(this.moves, path.slice(0, 1), position.variant).filter(
      ({ to }) => to === path.at(-1),
    );
    const taken = [
      ...crossedBy(path, position.variant),
      ...named.flatMap(({ captures }) => captures),
    ];
    return taken.includes(square) && !isOwn(position, square);
  }

  /** @param {number} square */
  #beginsReply(square) {
    const isEnemy = this.position.pieces.has(square) && !isOwn(this.position, square);
    return this.canEnd && isEnemy && !this.#isVictim(square);
  }

  #hasJumped() {
    const { path, position } = this;
    return crossedBy(path.slice(-2), position.variant).some(
      (at) => at !== path[0] && position.pieces.has(at),
    );
  }

  /** @type {(square: number) => HandEvent} */
  #touch(square) {
    if (!isOwn(this.position, square)) return { type: 'none' };
    this.touches.push(square);
    this.path = [square];
    return { type: 'touch', square };
  }

  /** @type {(square: number) => HandEvent} */
  #pressHeld(square) {
    const roundTrip = this.moves.some(({ from, to }) => from === square && to === square);
    if (!roundTrip) return this.cancel();
    this.#place(square);
    return { type: 'place', square };
  }

  /** @param {number} square */
  #place(square) {
    if (this.canEnd) {
      const back = square === this.path.at(-2);
      if (back || !this.#hasJumped()) this.path = this.path.slice(0, -1);
      this.#named = [];
      if (back) return;
    }
    const routes = routesFrom(this.moves, this.path, this.position.variant);
    const isHop = routes.some(({ path }) => path[this.path.length] === square);
    this.#named = isHop ? [] : routes.filter(({ to }) => to === square);
    this.path = this.#named[0]?.path ?? [...this.path, square];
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
    const givesWay = (/** @type {number} */ at) =>
      [at, square].every((one) => this.#beginsReply(one));
    this.removed = this.removed.filter((at) => at !== square && !givesWay(at));
    if (!lifted) this.removed.push(square);
    return { type: lifted ? 'restore' : 'lift', square };
  }
}
