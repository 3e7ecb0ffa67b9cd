/** @import { Board } from '../board/board.js' */
/** @import { GameRecord, RecordNode, Step } from './record.js' */
import { html, nothing, render } from 'lit';
import { describeMove } from '../board/describe.js';
import { widget } from '../board/markup.js';
import { CONTROL_STYLES } from './controls.js';
import { RecordList } from './record-list.js';
import { proseOf, RECORD_WORDS, verdictsOf } from './record-notes.js';
import { lineFrom } from './record.js';

export { describeTags } from './record-notes.js';

const STYLES = `
div { display: flex; gap: 4px; }
button { flex: 1; min-width: 0; min-height: 40px; padding: 0; }
@media print { div { display: none; } }`;

const ICONS = {
  first: 'M6 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  next: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
};

/** @type {Record<string, Step>} */
const KEYS = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowUp: 'above',
  ArrowDown: 'below',
  Home: 'first',
  End: 'last',
};

const PAUSE_MS = 800;

/** @typedef {(node: RecordNode, onward: boolean) => Promise<void> | void} Draw `onward`: by one move */

/** Steps through a record on a board: the move list, the buttons and the keys. */
export class RecordView {
  /** @type {GameRecord | undefined} */
  #record;
  /** @type {RecordNode | undefined} */
  #shown;
  #listening = new AbortController();
  /** @type {object | null} stands for one run of the automatic play */
  #run = null;
  /** @type {Promise<void> | void} */
  #animation = undefined;
  #list = new RecordList((node) => this.#manually(node));
  #stale = false;
  #board;
  /** @type {Draw} */
  #draw;
  #buttons;

  /** @param {{ board: Board, draw?: Draw }} parts `draw` is for a board that a controller drives */
  constructor({ board, draw }) {
    const { element, root } = widget('damier-steps', CONTROL_STYLES, STYLES);
    this.steps = element;
    this.moves = this.#list.element;
    this.#buttons = root;
    this.#board = board;
    this.#draw =
      draw ??
      (({ move, fen }, onward) =>
        onward && move ? board.play(move, fen) : board.set({ fen, lastMove: move }));
    for (const part of [this.steps, this.moves]) part.addEventListener('keydown', this.key);
  }

  /** @param {GameRecord} record */
  show(record) {
    this.dispose();
    this.#record = record;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    record.addEventListener('step', () => this.#stepped(record.current), { signal });
    record.addEventListener('edit', () => this.#edited(), { signal });
    this.#animation = this.#draw((this.#shown = record.current), false);
    this.update();
  }

  update() {
    this.#stale = false;
    if (this.#record) this.#list.draw(this.#record, this.#board.options.language);
    this.#drawButtons();
  }

  /**
   * Steps by itself, until the line ends or the reader steps in.
   * @param {RecordNode[]} line
   * @param {number} [pauseMs] on each position
   */
  async play(line, pauseMs = PAUSE_MS) {
    const record = this.#record;
    const run = (this.#run = {});
    this.#drawButtons();
    for (const node of line) {
      record?.goTo(node);
      if (node === line.at(-1)) break;
      await this.#animation;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      if (this.#run !== run || record?.current !== node) break;
    }
    if (this.#run === run) this.pause();
  }

  pause() {
    this.#run = null;
    this.#drawButtons();
  }

  dispose() {
    this.pause();
    this.#listening.abort();
  }

  /** @param {KeyboardEvent} event */
  key = (event) => {
    const step = KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (!step || modified || event.defaultPrevented) return;
    if (target.closest?.('input, textarea, select, dialog')) return;
    const goal = this.#record?.goal(step);
    // With no variation to go to, these two keys still scroll.
    if (!goal && (step === 'above' || step === 'below')) return;
    event.preventDefault();
    this.#manually(goal);
  };

  /** @param {RecordNode | null | undefined} node */
  #manually(node) {
    this.pause();
    if (node) this.#record?.goTo(node);
  }

  /** Many edits at once, as a review makes, draw the list once. */
  #edited() {
    this.#stale = true;
    queueMicrotask(() => this.#stale && this.update());
  }

  /** @param {RecordNode} node */
  #stepped(node) {
    // A move that was entered on the board has been told already.
    if (node.fen !== this.#board.options.fen) this.#announce(node);
    const onward = node.parent === this.#shown;
    this.#animation = this.#draw((this.#shown = node), onward);
    if (this.#stale) this.update();
    this.#list.mark();
    this.#drawButtons();
  }

  /** @param {RecordNode} node */
  #announce(node) {
    const { language } = this.#board.options;
    const words = RECORD_WORDS[language];
    const arrival = node.parent ? words.setup : words.start;
    const others = (node.parent?.children ?? []).filter((other) => other !== node);
    const said = [
      proseOf(node.commentBefore),
      node.move ? describeMove(node.move, node.side, language) : `${arrival}.`,
      ...verdictsOf(node, language).map((verdict) => `${verdict}.`),
      proseOf(node.comment),
      others.length > 0 && words.others(others.map(({ move }) => move?.text ?? words.setup)),
    ];
    this.#board.announce(said.filter(Boolean).join(' '));
  }

  #drawButtons() {
    const record = this.#record;
    const { language } = this.#board.options;
    const words = RECORD_WORDS[language];
    /** @type {(name: keyof ICONS, enabled: unknown, act: () => unknown) => unknown} */
    const button = (name, enabled, act) =>
      html`<button
        type="button"
        data-step=${name}
        aria-label=${words.steps[name]}
        title=${words.steps[name]}
        aria-disabled=${enabled ? nothing : 'true'}
        @click=${act}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>
      </button>`;
    /** @param {Step & keyof ICONS} step */
    const stepper = (step) =>
      button(step, record?.goal(step), () => this.#manually(record?.goal(step)));
    const automatic = this.#run
      ? button('pause', true, () => this.pause())
      : button(
          'play',
          record?.goal('next'),
          () => record && this.play(lineFrom(record.current).slice(1)),
        );
    render(
      html`<div role="group" lang=${language} aria-label=${words.stepping}>
        ${stepper('first')}${stepper('previous')}${automatic}${stepper('next')}${stepper('last')}
      </div>`,
      this.#buttons,
    );
  }
}
