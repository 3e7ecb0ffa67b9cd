/** @import { Colour } from '../../../board/marks.js' */
/** @import { Display } from '../../../table/display.js' */
import { html, svg } from 'lit';
import { keyOf } from '../../../board/keyboard.js';
import { COLOURS, describeMarks } from '../../../board/marks.js';
import { INKS } from '../../../board/overlay.js';
import { markOf, marksOf, setMarks, toggled } from '../../../model/marks.js';
import { tool } from '../../ui/buttons.js';
import { t } from '../../ui/words.js';

/** The square that an event began on, inside the board's shadow root. @param {Event} event */
const squareOf = (event) =>
  Number(/** @type {HTMLElement} */ (event.composedPath()[0]).dataset?.square ?? 0);

/** The keys that players know from other sites. @type {(event: MouseEvent) => Colour | undefined} */
const colourOf = ({ shiftKey, ctrlKey, altKey }) =>
  /** @type {const} */ ([undefined, 'R', 'B', 'Y'])[
    Number(shiftKey || ctrlKey) + 2 * Number(altKey)
  ];

/**
 * Draws rings and arrows by hand. The right button and the M key always do; while the pencil is
 * in hand, so does every press. It hears of them before the board, which knows nothing of it.
 */
export class Pencil {
  inHand = false;
  /** @type {Colour} */
  #colour = 'G';
  /** The mark under way. @type {{ colour: Colour, from: number, pointer?: number } | undefined} */
  #stroke;
  /** Whether the click that is coming belongs to a stroke. */
  #pressed = false;
  #display;

  /** @param {Display} display */
  constructor(display) {
    this.#display = display;
    const { element } = display.board;
    const first = { capture: true };
    element.addEventListener('pointerdown', (event) => this.#down(event), first);
    element.addEventListener('pointermove', (event) => this.#move(event), first);
    element.addEventListener('pointerup', (event) => this.#up(event), first);
    element.addEventListener('pointercancel', () => this.#drop(), first);
    element.addEventListener('click', (event) => this.#click(event), first);
    element.addEventListener('keydown', (event) => this.#key(event), first);
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    display.on('step', () => this.#drop());
  }

  get #marks() {
    return marksOf(this.#display.tree.current);
  }

  /** @param {boolean} inHand */
  hold(inHand) {
    const { board } = this.#display;
    this.inHand = inHand;
    board.element.classList.toggle('drawn-on', inHand);
    // Puts back a piece that had been picked up.
    board.set({ moves: [...board.options.moves] });
    this.#drop();
    if (inHand) board.announce(`${t('analysis.marks.help')} ${t('analysis.marks.keys')}`);
    this.#display.emit('change');
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || !(event.button === 2 || (this.inHand && event.button === 0))) return;
    event.stopPropagation();
    const from = squareOf(event);
    // A screen reader's press has no size, and cannot drag: its click names one end of the mark.
    this.#pressed = event.width > 0;
    if (!from || !this.#pressed) return;
    this.#stroke = { colour: colourOf(event) ?? this.#colour, from, pointer: event.pointerId };
    if (event.isTrusted) this.#display.board.element.setPointerCapture(event.pointerId);
    this.#sketch(from);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const square = this.#stroke?.pointer === event.pointerId && this.#squareUnder(event);
    if (square) this.#sketch(square);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#stroke?.pointer === event.pointerId) this.#finish(this.#squareUnder(event));
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!this.inHand) return;
    event.stopPropagation();
    if (!this.#pressed || event.detail === 0) this.#name(squareOf(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const square = squareOf(event);
    const key = keyOf(event);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const drawing = this.inHand || this.#stroke;
    if (key.toLowerCase() === 'm' && event.shiftKey) {
      this.#choose(COLOURS[(COLOURS.indexOf(this.#colour) + 1) % COLOURS.length]);
      this.#display.board.announce(t(`analysis.marks.colours.${this.#colour}`));
    } else if (/^m$/i.test(key) || (drawing && /^(Enter| )$/.test(key))) this.#name(square);
    else if (key === 'Escape' && this.#stroke) {
      this.#drop();
      this.#display.board.announce(t('analysis.marks.dropped'));
    } else if (key === 'Escape' && this.inHand) this.hold(false);
    else if (key === 'Delete' && this.inHand) this.#clear();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Where nothing drags, a mark is its two ends in turn. @param {number} square */
  #name(square) {
    if (this.#stroke) return this.#finish(square);
    if (!square) return;
    this.#stroke = { colour: this.#colour, from: square };
    this.#sketch(square);
    this.#display.board.announce(t('analysis.marks.begun', { square }));
  }

  /** @param {PointerEvent} event */
  #squareUnder({ clientX, clientY }) {
    const under = this.#display.board.element.shadowRoot?.elementFromPoint(clientX, clientY);
    return under instanceof HTMLElement ? Number(under.dataset.square ?? 0) : 0;
  }

  /** @param {number} to */
  #sketch(to) {
    if (!this.#stroke) return;
    const mark = markOf(this.#stroke.colour, this.#stroke.from, to);
    this.#display.board.set({ drawn: [...new Set([...this.#marks, mark])] });
  }

  /** @param {number} to 0 if the stroke ends on no square, and so draws nothing */
  #finish(to) {
    const stroke = this.#stroke;
    this.#drop();
    if (!stroke || !to) return;
    const mark = markOf(stroke.colour, stroke.from, to);
    const marks = toggled(this.#marks, mark);
    const { board, tree } = this.#display;
    setMarks(tree, marks);
    board.announce(
      marks.includes(mark) ? describeMarks([mark], t)[0] : t('analysis.marks.rubbedOut'),
    );
  }

  #drop() {
    if (this.#stroke) this.#display.board.set({ drawn: this.#marks });
    this.#stroke = undefined;
  }

  #clear() {
    if (this.#marks.length === 0) return;
    setMarks(this.#display.tree, []);
    this.#display.board.announce(t('analysis.marks.cleared'));
  }

  /** @param {Colour} colour */
  #choose(colour) {
    this.#colour = colour;
    if (this.#stroke) this.#stroke.colour = colour;
    this.#display.emit('change');
  }

  button() {
    return tool({
      label: t('analysis.marks.draw'),
      icon: 'edit',
      bare: true,
      action: 'pencil',
      pressed: this.inHand,
      onClick: () => this.hold(!this.inHand),
    });
  }

  /** What takes the toolbar's place while the pencil is in hand. */
  toolbar() {
    const inks = COLOURS.map(
      (colour) =>
        html`<button
          type="button"
          class="tool"
          data-action="ink-${colour}"
          aria-pressed=${colour === this.#colour}
          @click=${() => this.#choose(colour)}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            ${svg`<circle cx="12" cy="12" r="9" fill=${INKS[colour][0]} stroke-width="1" />`}
          </svg>
          <span>${t(`analysis.marks.colours.${colour}`)}</span>
        </button>`,
    );
    return html`<div class="toolbar" role="group" aria-label=${t('analysis.marks.draw')}>
      ${inks}
      ${tool({ label: t('analysis.marks.clear'), icon: 'eraser', action: 'clear-marks', disabled: this.#marks.length === 0, onClick: () => this.#clear() })}
      ${tool({ label: t('analysis.marks.done'), icon: 'check', action: 'pencil-down', onClick: () => this.hold(false) })}
    </div>`;
  }
}
