import { VARIANTS } from '../../wasm/variants.js';
import { isKing } from './fen.js';
import { crowningHop } from './geometry.js';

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
 * Plays a move over a view that already shows its result, so that stopping at any moment leaves
 * the right position.
 * @param {import('./view.js').BoardView} view
 * @param {object} flight
 * @param {import('./overlay.js').Route} flight.move
 * @param {import('./fen.js').Position} flight.before
 * @param {import('./fen.js').Position} flight.after
 * @param {number} flight.entered hops that the player has already made; Infinity if they lifted the victims too
 * @param {number} flight.pace
 * @param {(beat: Beat) => void} flight.onBeat
 * @returns {AbortController} aborted at the move's end, or to end it early
 */
export function animateMove(view, { move, before, after, entered, pace, onBeat }) {
  const playing = new AbortController();
  /** @param {() => void} cleanUp */
  const atEnd = (cleanUp) => playing.signal.addEventListener('abort', cleanUp);
  /** Timers, not the animations' own events: those wait while the tab is hidden. @type {(ms: number, action: () => void) => void} */
  function at(ms, action) {
    const timer = setTimeout(action, ms * pace);
    atEnd(() => clearTimeout(timer));
  }
  /** @type {(element: Element, frames: Keyframe[] | PropertyIndexedKeyframes, ms: number, delay?: number, fill?: FillMode) => void} */
  function animate(element, frames, ms, delay = 0, fill = 'none') {
    const animation = element.animate(frames, { delay: delay * pace, duration: ms * pace, fill });
    atEnd(() => animation.cancel());
  }

  const { path, captures = [] } = move;
  const [from, to] = [path[0], path[path.length - 1]];
  const [takes, still] = [captures.length > 0, prefersStillness()];
  const hopMs = takes ? HOP_MS : MOVE_MS;
  const hops = Math.max(0, path.length - 1 - entered);
  const arrival = hops * hopMs;
  const crowned = isKing(after.pieces.get(to)) && !isKing(before.pieces.get(from));
  const cleared = arrival + (takes ? LEAVE_MS + (captures.length - 1) * LEAVE_GAP_MS : 0);
  const hop = crowningHop(path, before.turn, before.variant);
  const onTheWay = VARIANTS[before.variant].crownsInPassing && hop < path.length - 1;
  const crowning = onTheWay ? (hop - entered) * hopMs - CROWN_MS / 2 : cleared;

  const sprite = view.sprite(to);
  if (sprite && hops > 0 && !still) {
    const translate = path.slice(entered).map(view.translationOf);
    const transform = translate.flatMap(() => ['none', 'translateY(-24%) scale(1.1)']).slice(0, -1);
    animate(sprite, { translate, zIndex: translate.map(() => 4), easing: 'ease-in-out' }, arrival);
    if (takes) animate(sprite, { transform }, arrival);
  }
  for (const [order, square] of captures.entries()) {
    const piece = before.pieces.get(square);
    if (!piece || entered === Infinity) continue;
    const ghost = view.addSprite(piece, square);
    const gone = { opacity: 0, transform: still ? 'none' : 'translateY(-35%) scale(0.8)' };
    const [jumped, leaves] = [(order - entered + 0.5) * hopMs, arrival + order * LEAVE_GAP_MS];
    atEnd(() => ghost.remove());
    animate(ghost, { opacity: [1, FADED] }, HOP_MS / 2, jumped, 'forwards');
    animate(ghost, [{ opacity: FADED }, gone], LEAVE_MS, leaves, 'forwards');
  }
  if (crowned && sprite?.lastElementChild) {
    const above = {
      opacity: 0,
      transform: still ? 'none' : 'translateY(-70px)',
      easing: 'ease-in',
    };
    const landed = { opacity: 1, transform: 'none', offset: 0.7 };
    animate(sprite.lastElementChild, [above, landed], CROWN_MS, crowning, 'backwards');
  }

  for (let hop = Math.min(1, hops); hop <= hops; hop++)
    at(hop * hopMs, () => onBeat(takes ? 'capture' : 'move'));
  if (crowned) at(crowning + CROWN_MS / 2, () => onBeat('crown'));
  at(Math.max(cleared, crowned ? crowning + CROWN_MS : 0), () => playing.abort());
  return playing;
}

/**
 * The little shake of a piece being adjusted.
 * @param {Element | undefined} sprite
 */
export function nudge(sprite) {
  if (prefersStillness()) return;
  sprite?.animate({ rotate: ['0deg', '-9deg', '7deg', '0deg'] }, 320);
}
