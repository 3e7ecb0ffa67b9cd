/**
 * @typedef {object} PointerTarget
 * @property {(square: number) => boolean} mayGrab
 * @property {(square: number) => number} grab gives the square whose sprite follows the pointer, or 0
 * @property {(from: number, to: number | null) => void} drop `to`: 0 on a light square, null off the board
 * @property {(square: number, secondary: boolean) => void} press
 * @property {() => boolean} wantsSecondary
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
 * @param {import('./view.js').BoardView} view
 * @param {PointerTarget} target
 * @returns {() => void} lets go of whatever is being dragged
 */
export function followPointer(view, target) {
  const { element, grid } = view;
  /** @type {{ id: number, from: number, x: number, y: number, carried: number, dragging?: true, strayed?: true } | undefined} */
  let held;
  let dropped = false;

  function cancel() {
    if (held?.dragging) {
      dropped = true;
      hover(0);
      element.classList.remove('dragging');
      carry(held.carried, '');
    }
    held = undefined;
  }

  /** @param {number} square */
  function hover(square) {
    grid.querySelector('[data-hover]')?.removeAttribute('data-hover');
    view.square(square)?.setAttribute('data-hover', '');
  }

  /** @type {(square: number, transform: string) => void} */
  function carry(square, transform) {
    Object.assign(view.sprite(square)?.style ?? {}, { transform, zIndex: transform && '6' });
  }

  grid.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    cancel();
    dropped = false;
    const from = squareOfEvent(event);
    if (!target.mayGrab(from)) return;
    held = { id: event.pointerId, from, x: event.clientX, y: event.clientY, carried: from };
    // Captured at once, as a touch is: a quick drag may leave the board in one move.
    if (event.isTrusted) view.square(from)?.setPointerCapture(event.pointerId);
  });

  grid.addEventListener('pointermove', (event) => {
    const [drag, home] = [held, held && view.square(held.from)];
    if (drag?.id !== event.pointerId || !home) return;
    if (event.buttons === 0) return cancel();
    if (!drag.dragging) {
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_PIXELS) return;
      // A finger that is about to scroll the page must not pick a piece up on its way.
      if (event.pointerType !== 'mouse' && !home.hasAttribute('data-movable')) return;
      drag.dragging = true;
    }
    const square = view.squareUnder(event);
    // Until it leaves its square, a drag may still be a shaky tap.
    if (!drag.strayed && square !== drag.from) {
      drag.strayed = true;
      carry(drag.carried, '');
      drag.carried = target.grab(drag.from);
      // The drag goes on, even if it has just ended the other side's turn.
      [held, dropped] = [drag, false];
    }
    element.classList.add('dragging');
    hover(square ?? 0);
    const { x, y, width, height } = home.getBoundingClientRect();
    const [right, down] = [(event.clientX - x) / width - 0.5, (event.clientY - y) / height - 0.5];
    carry(drag.carried, `translate(${right * 100}%, ${down * 100}%) scale(1.15)`);
  });

  grid.addEventListener('pointerup', (event) => {
    if (held?.id !== event.pointerId) return;
    const { from, carried, dragging, strayed } = held;
    cancel();
    if (strayed && carried) target.drop(from, view.squareUnder(event));
    else if (dragging && !strayed) target.press(from, false);
  });
  grid.addEventListener('pointercancel', cancel);
  grid.addEventListener('click', (event) => {
    // No click follows a drag by touch, so one that no pointer made is never swallowed.
    if (!dropped || event.detail === 0) target.press(squareOfEvent(event), false);
  });
  grid.addEventListener('contextmenu', (event) => {
    const square = squareOfEvent(event);
    if (target.wantsSecondary() && square) target.press(square, true);
    else if (!held) return;
    event.preventDefault();
    if (target.wantsSecondary()) cancel();
  });
  return cancel;
}
