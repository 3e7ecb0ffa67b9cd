/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Board } from '../board/board.js' */
/** @import { GameTree } from '../model/tree.js' */
import { describeMove } from '../board/describe.js';
import { proseOf, verdictsOf } from '../model/notes.js';

/** The move that led to a ply, as the eye saw it. @param {Ply} ply */
export const shownMove = ({ seen, move }) => seen ?? move;

/** @typedef {'change' | 'edit' | 'step' | 'table'} DisplayEvent */

/**
 * Keeps a board at the cursor of a tree. Widgets are built on it.
 * Events: `change`, for anything that may need drawing again; `edit` and `step`, as the tree's; `table`, for a table's `watch`.
 */
export class Display {
  #following = new AbortController();
  #animation = Promise.resolve();
  #shown;
  /** Not an EventTarget's, which Chromium does not call while a script prints. @type {Set<(type: string, detail: unknown) => unknown>} */
  #listeners = new Set();

  /**
   * @param {Board} board
   * @param {GameTree} tree
   */
  constructor(board, tree) {
    this.board = board;
    this.tree = tree;
    this.#shown = tree.current;
  }

  /** @param {GameTree} tree */
  show(tree) {
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    /** @param {Event} event */
    const edited = (event) => this.emit('edit', /** @type {CustomEvent} */ (event).detail);
    tree.addEventListener('edit', edited, { signal });
    tree.addEventListener('step', () => this.stepped(), { signal });
    this.tree = tree;
    this.draw();
    this.emit('change');
  }

  /** Resolves once the last move has been seen. */
  settled() {
    return this.#animation;
  }

  /** Waits until the last move has been seen, and a little longer. @param {number} ms */
  async linger(ms) {
    await this.#animation;
    await new Promise((resolve) => setTimeout(resolve, ms));
  }

  /** Plays the move that led to the position on show. */
  animate(slowness = 1) {
    const { board } = this;
    const { current } = this.tree;
    const move = shownMove(current);
    if (!move || !current.parent) return;
    board.set({ variant: current.variant, fen: current.parent.fen });
    this.#animation = board.play(move, current.fen, board.options.pace * slowness);
  }

  dispose() {
    this.#following.abort();
  }

  /** @type {(type: DisplayEvent, detail?: unknown) => void} */
  emit(type, detail) {
    for (const hear of [...this.#listeners]) if (this.#listeners.has(hear)) hear(type, detail);
  }

  /** @type {(type: DisplayEvent, listener: (detail: any) => unknown, signal?: AbortSignal) => void} */
  on(type, listener, signal) {
    /** @type {(emitted: string, detail: unknown) => unknown} */
    const hear = (emitted, detail) => emitted === type && listener(detail);
    if (!signal?.aborted) this.#listeners.add(hear);
    signal?.addEventListener('abort', () => this.#listeners.delete(hear));
  }

  /** @protected */
  draw() {
    const ply = (this.#shown = this.tree.current);
    this.board.set({ variant: ply.variant, fen: ply.fen, lastMove: shownMove(ply) });
  }

  /** The reader has moved the cursor. @protected */
  stepped() {
    const ply = this.tree.current;
    this.board.announce(describeArrival(ply, this.board.words));
    if (ply.parent === this.#shown) this.animate();
    this.draw();
    this.emit('step');
    this.emit('change');
  }
}

/** @type {(ply: Ply, t: import('../i18n/words.js').Words) => string} */
function describeArrival(ply, t) {
  const move = shownMove(ply);
  const others = (ply.parent?.children ?? []).filter((other) => other !== ply);
  const moves = others.map((other) => other.move?.text ?? t('game.list.setup'));
  const arrival = t(ply.parent ? 'game.list.setup' : 'game.list.start');
  const said = [
    proseOf(ply.commentBefore),
    move ? describeMove(move, ply.side, t) : `${arrival}.`,
    ...verdictsOf(ply, t).map((verdict) => `${verdict}.`),
    proseOf(ply.comment),
    moves.length > 0 && t('game.list.others', { moves, count: moves.length }),
  ];
  return said.filter(Boolean).join(' ');
}
