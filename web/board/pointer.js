import { isOnBoard, SIZE, squareAt } from './geometry.js';

/**
 * @typedef {object} PointerTarget
 * @property {() => import('./geometry.js').Side} orientation
 * @property {(square: number) => boolean} mayGrab
 * @property {(square: number) => number} grab gives the square whose sprite follows the pointer, or 0
 * @property {(from: number, to: number | null) => void} drop `to`: 0 on a light square, null off the board
 * @property {(square: number, secondary: boolean) => void} press
 * @property {() => boolean} wantsSecondary
 */

/**
 * @typedef {{ name: 'idle' | 'dropped' }
 *   | { name: 'down', id: number, from: number, x: number, y: number }
 *   | { name: 'dragging', id: number, from: number, carried: number, strayed: boolean }} PointerState
 */

const DRAG_PIXELS = 5;

/** @param {Event} event */
export const squareOfEvent = ({ target }) =>
  target instanceof HTMLElement ? Number(target.dataset.square ?? 0) : 0;

/**
 * Taps and drags. A tap is the browser's own `click`, so a scroll is never one and a screen
 * reader's is; a touch is claimed only by the `touch-action` of movable squares.
 *
 *     idle ─ down on a piece → down ─ moved → dragging ─ up → dropped (its click is swallowed)
 */
export class PointerInput {
  /** @type {PointerState} */
  #state = { name: 'idle' };
  /** @type {HTMLElement | undefined} */
  #hovered;
  #view;
  #target;

  /**
   * @param {import('./view.js').BoardView} view
   * @param {PointerTarget} target
   */
  constructor(view, target) {
    this.#view = view;
    this.#target = target;
    const { grid } = view;
    grid.addEventListener('pointerdown', (event) => this.#down(event));
    grid.addEventListener('pointermove', (event) => this.#move(event));
    grid.addEventListener('pointerup', (event) => this.#up(event));
    grid.addEventListener('pointercancel', () => this.cancel());
    grid.addEventListener('click', (event) => {
      // No click follows a drag by touch, so one that no pointer made is never swallowed.
      if (this.#state.name !== 'dropped' || event.detail === 0) {
        target.press(squareOfEvent(event), false);
      }
    });
    grid.addEventListener('contextmenu', (event) => {
      const square = squareOfEvent(event);
      if (target.wantsSecondary() && square) target.press(square, true);
      else if (this.#state.name !== 'down' && this.#state.name !== 'dragging') return;
      event.preventDefault();
      if (target.wantsSecondary()) this.cancel();
    });
  }

  /** Lets go of whatever is being dragged. */
  cancel() {
    const state = this.#state;
    if (state.name === 'down') this.#state = { name: 'idle' };
    if (state.name !== 'dragging') return;
    this.#state = { name: 'dropped' };
    this.#hover(0);
    this.#view.element.classList.remove('dragging');
    const style = this.#view.sprite(state.carried)?.style;
    for (const property of ['transform', 'z-index']) style?.removeProperty(property);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.cancel();
    const from = squareOfEvent(event);
    this.#state = this.#target.mayGrab(from)
      ? { name: 'down', id: event.pointerId, from, x: event.clientX, y: event.clientY }
      : { name: 'idle' };
    // Captured at once, as a touch is: a quick drag may leave the board in one move.
    if (this.#state.name === 'down' && event.isTrusted)
      this.#view.square(from)?.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const state = this.#state;
    if (!('id' in state) || state.id !== event.pointerId) return;
    if (event.buttons === 0) this.cancel();
    else if (state.name === 'dragging') this.#follow(state, event);
    else if (Math.hypot(event.clientX - state.x, event.clientY - state.y) >= DRAG_PIXELS) {
      this.#begin(state.from, event);
    }
  }

  /** @type {(from: number, event: PointerEvent) => void} */
  #begin(from, event) {
    // A finger that is about to scroll the page must not pick a piece up on its way.
    const claimed = this.#view.square(from)?.hasAttribute('data-movable');
    if (event.pointerType !== 'mouse' && !claimed) return;
    this.#view.element.classList.add('dragging');
    this.#state = { name: 'dragging', id: event.pointerId, from, carried: from, strayed: false };
    this.#follow(this.#state, event);
  }

  /** @type {(state: PointerState & { name: 'dragging' }, event: PointerEvent) => void} */
  #follow(state, event) {
    const square = this.#squareUnder(event);
    // Until it leaves its square, a drag may still be a shaky tap.
    if (!state.strayed && square !== state.from) {
      state.strayed = true;
      this.#view.sprite(state.carried)?.style.removeProperty('transform');
      state.carried = this.#target.grab(state.from);
    }
    this.#hover(square ?? 0);
    const home = this.#view.square(state.from)?.getBoundingClientRect();
    const style = this.#view.sprite(state.carried)?.style;
    if (!home || !style) return;
    const x = ((event.clientX - home.x) / home.width - 0.5) * 100;
    const y = ((event.clientY - home.y) / home.height - 0.5) * 100;
    style.transform = `translate(${x}%, ${y}%) scale(1.15)`;
    style.zIndex = '6';
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const state = this.#state;
    if (!('id' in state) || state.id !== event.pointerId) return;
    this.cancel();
    if (state.name !== 'dragging') return;
    if (!state.strayed) this.#target.press(state.from, false);
    else if (state.carried) this.#target.drop(state.from, this.#squareUnder(event));
  }

  /**
   * Measured at every event: bounds kept from before a layout shift would name the wrong square.
   * @param {PointerEvent} event
   */
  #squareUnder({ clientX, clientY }) {
    const { x, y, width, height } = this.#view.grid.getBoundingClientRect();
    const cell = {
      row: Math.floor(((clientY - y) / height) * SIZE),
      column: Math.floor(((clientX - x) / width) * SIZE),
    };
    return isOnBoard(cell) ? squareAt(cell, this.#target.orientation()) : null;
  }

  /** @param {number} square */
  #hover(square) {
    this.#hovered?.removeAttribute('data-hover');
    this.#hovered = this.#view.square(square);
    this.#hovered?.setAttribute('data-hover', '');
  }
}
