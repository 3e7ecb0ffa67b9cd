import { isKing } from './fen.js';
import { translationOf } from './view.js';

/** @typedef {'move' | 'capture' | 'crown'} Beat a moment that deserves a sound */

const MOVE_MS = 220;
const HOP_MS = 180;
const LEAVE_MS = 160;
const LEAVE_GAP_MS = 70;
const CROWN_MS = 280;
const FADED = 0.4;

/** The pace at which a hop takes 350 ms. */
export const LESSON_PACE = 350 / HOP_MS;

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * @typedef {object} Flight
 * @property {import('./overlay.js').Route} move
 * @property {import('./fen.js').Position} before
 * @property {import('./fen.js').Position} after
 * @property {number} entered hops that the player has already made; Infinity if they lifted the victims too
 * @property {import('./geometry.js').Side} orientation
 * @property {number} pace
 * @property {(beat: Beat) => void} onBeat
 * @property {() => void} onEnd
 */

/**
 * Plays a move over a view that already shows its result, so that stopping at any moment leaves
 * the right position.
 */
export class MoveAnimation {
  /** @type {(() => void)[]} */
  #cleanups = [];
  #flight;

  /**
   * @param {import('./view.js').BoardView} view
   * @param {Flight} flight
   */
  constructor(view, flight) {
    this.#flight = flight;
    const { move, before, after, entered } = flight;
    const { path, captures = [] } = move;
    const [from = 0, to = from] = [path[0], path.at(-1)];
    const hopMs = captures.length > 0 ? HOP_MS : MOVE_MS;
    const hops = Math.max(0, path.length - 1 - entered);
    const arrival = hops * hopMs;
    const crowned = isKing(after.pieces.get(to)) && !isKing(before.pieces.get(from));
    const cleared = arrival + (captures.length && LEAVE_MS + (captures.length - 1) * LEAVE_GAP_MS);

    const sprite = view.sprite(to);
    if (sprite && hops > 0) this.#travel(sprite, path.slice(entered), arrival);
    captures.forEach((square, order) => {
      const piece = before.pieces.get(square);
      if (!piece || entered === Infinity) return;
      const ghost = view.addSprite(piece, square);
      this.#cleanups.push(() => ghost.remove());
      this.#take(ghost, (order - entered + 0.5) * hopMs, arrival + order * LEAVE_GAP_MS);
    });
    if (crowned && sprite?.lastElementChild) this.#crown(sprite.lastElementChild, cleared);

    for (let hop = Math.min(1, hops); hop <= hops; hop++) {
      this.#at(hop * hopMs, () => flight.onBeat(captures.length > 0 ? 'capture' : 'move'));
    }
    if (crowned) this.#at(cleared + CROWN_MS / 2, () => flight.onBeat('crown'));
    this.#at(cleared + (crowned ? CROWN_MS : 0), () => this.stop());
  }

  /** Ends at once, with the one sound that sums the move up. */
  skip() {
    this.#flight.onBeat(this.#flight.move.captures?.length ? 'capture' : 'move');
    this.stop();
  }

  stop() {
    const cleanups = this.#cleanups.splice(0);
    for (const cleanup of cleanups) cleanup();
    if (cleanups.length > 0) this.#flight.onEnd();
  }

  /**
   * Timers, not the animations' own events: those wait while the tab is hidden.
   * @type {(ms: number, action: () => void) => void}
   */
  #at(ms, action) {
    const timer = setTimeout(action, ms * this.#flight.pace);
    this.#cleanups.push(() => clearTimeout(timer));
  }

  /** @type {(element: Element, frames: Keyframe[], delay: number, duration: number, fill: FillMode) => void} */
  #animate(element, frames, delay, duration, fill) {
    const { pace } = this.#flight;
    const timing = { delay: delay * pace, duration: duration * pace, fill };
    const animation = element.animate(frames, timing);
    this.#cleanups.push(() => animation.cancel());
  }

  /** @type {(sprite: Element, path: readonly number[], duration: number) => void} */
  #travel(sprite, path, duration) {
    if (prefersStillness()) return;
    const frames = path.map((square) => ({
      translate: translationOf(square, this.#flight.orientation),
      easing: 'ease-in-out',
    }));
    this.#animate(sprite, frames, 0, duration, 'none');
    this.#animate(sprite, [{ zIndex: 4 }, { zIndex: 4 }], 0, duration, 'none');
    if (!this.#flight.move.captures?.length) return;
    const leaps = path.flatMap(() => ['none', 'translateY(-24%) scale(1.1)']).slice(0, -1);
    this.#animate(
      sprite,
      leaps.map((transform) => ({ transform })),
      0,
      duration,
      'none',
    );
  }

  /** @type {(ghost: Element, jumpedAt: number, leavesAt: number) => void} */
  #take(ghost, jumpedAt, leavesAt) {
    const transform = prefersStillness() ? 'none' : 'translateY(-35%) scale(0.8)';
    const leaving = [{ opacity: FADED }, { opacity: 0, transform }];
    this.#animate(ghost, [{ opacity: 1 }, { opacity: FADED }], jumpedAt, HOP_MS / 2, 'forwards');
    this.#animate(ghost, leaving, leavesAt, LEAVE_MS, 'forwards');
  }

  /** @type {(upperMan: Element, delay: number) => void} */
  #crown(upperMan, delay) {
    const transform = prefersStillness() ? 'none' : 'translateY(-70px)';
    const frames = [
      { opacity: 0, transform, easing: 'ease-in' },
      { opacity: 1, transform: 'none', offset: 0.7 },
    ];
    this.#animate(upperMan, frames, delay, CROWN_MS, 'backwards');
  }
}

/**
 * The little shake of a piece being adjusted.
 * @param {Element | undefined} sprite
 */
export function nudge(sprite) {
  if (prefersStillness()) return;
  sprite?.animate({ rotate: ['0deg', '-9deg', '7deg', '0deg'] }, 320);
}
