/**
 * The editor's and the lessons' input: every press is reported and none means anything here.
 * A light square is 0. It has the shape of `MoveEntry` and `Hand`, so that the board drives all three alike.
 * @typedef {{ type: 'none' } | { type: 'press', at: number } | { type: 'drag', from: number, to: number }} PressEvent
 */
export class Presses {
  /** @type {number[]} */
  path = [];
  #dragged = 0;

  /** @param {readonly number[]} movable */
  constructor(movable) {
    this.movable = movable;
  }

  /** @param {number} square */
  mayGrab(square) {
    return this.movable.includes(square);
  }

  /** @type {(square: number) => PressEvent} */
  grab(square) {
    this.#dragged = square;
    return { type: 'none' };
  }

  /** @type {(square: number, dropped?: boolean) => PressEvent} */
  press(square, dropped = false) {
    if (dropped && (square === 0 || square === this.#dragged)) return { type: 'none' };
    return dropped
      ? { type: 'drag', from: this.#dragged, to: square }
      : { type: 'press', at: square };
  }

  /** @returns {PressEvent} */
  cancel() {
    return { type: 'none' };
  }

  /** @returns {import('./view.js').Sketch} */
  sketch() {
    return { movable: this.movable };
  }
}
