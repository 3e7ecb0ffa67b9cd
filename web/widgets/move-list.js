/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Display } from '../table/display.js' */
import { html, nothing, render } from 'lit/html.js';
import { firstSide } from '../board/geometry.js';
import { create, setAttributes, widget } from '../board/markup.js';
import { resultText } from '../board/words.js';
import { alternativesTo, opensVariation } from '../model/lines.js';
import { clockOf, numberOf, paragraphsOf, proseOf, signsOf, verdictsOf } from '../model/notes.js';
import { CONTROL_STYLES } from './controls.js';
import { stepByKey } from './keys.js';
import { LAYOUT_STYLES, LIST_STYLES } from './move-list-styles.js';

/** A book's lines are cut into parts, so that the browser need not lay out those out of sight. */
const PART_PLIES = 200;
const SHEET_KEYS = /** @type {const} */ ({ ArrowUp: 'previous', ArrowDown: 'next' });

/** Whether a move shares its number with the one before. @param {Ply} ply */
const answers = ({ side, parent, variant }) =>
  side !== firstSide(variant) && parent?.side === firstSide(variant) && parent.index > 0;

/** @param {string} text */
const comment = (text) => paragraphsOf(text).map((part) => html`<p class="comment">${part}</p>`);

/**
 * The moves of a game, as a `book` prints them with their notes, or bare as on a score `sheet`.
 * One tab stop. An edit redraws only the moves round it, however long the game is.
 */
export class MoveList {
  /** @type {WeakMap<Ply, HTMLElement>} a move with its notes, and the variations written after it */
  #entries = new WeakMap();
  /** @type {WeakMap<Ply, HTMLElement>} by their first move */
  #variations = new WeakMap();
  /** @type {WeakMap<Ply, Ply>} the move that is drawn after each */
  #followers = new WeakMap();
  /** @type {Map<Ply, number>} in the order in which they came */
  #ids = new Map();
  #scroller = create('div', { class: 'scroller', role: 'group' });
  #result = create('p', { class: 'result' });
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #focused = false;
  #display;
  #book;
  #main;

  /**
   * @param {Display} display
   * @param {'book' | 'sheet'} layout
   */
  constructor(display, layout) {
    this.#display = display;
    this.#book = layout === 'book';
    const name = this.#book ? 'damier-record' : 'damier-moves';
    const { element, root } = widget(name, CONTROL_STYLES, LIST_STYLES, LAYOUT_STYLES[layout]);
    this.element = element;
    this.#main = create(this.#book ? 'div' : 'ol');
    root.append(this.#scroller);
    const keys = this.#book ? undefined : SHEET_KEYS;
    element.addEventListener('keydown', (event) => stepByKey(display.tree, event, keys));
    display.on('edit', (ply) => this.#update(ply));
    display.on('change', () => this.#update());
    new ResizeObserver(() => this.#reveal()).observe(element);
    this.#update();
  }

  /** @param {Ply} [edited] */
  #update(edited) {
    const { tree, board } = this.#display;
    const { language } = board.options;
    this.#focused = this.#scroller.matches(':focus-within');
    if (!this.#entries.has(tree.root) || this.#scroller.lang !== language) {
      this.#entries = new WeakMap();
      this.#variations = new WeakMap();
      this.#followers = new WeakMap();
      this.#ids.clear();
      this.#scroller.lang = language;
      this.#scroller.setAttribute('aria-label', board.words('game.list.moves'));
      this.#main.replaceChildren();
      this.#scroller.replaceChildren(this.#enter(tree.root), this.#main, this.#result);
      this.#redrawRound(tree.root);
    } else if (edited) this.#redrawRound(edited);
    this.#result.hidden = tree.result === '*';
    const result = resultText(tree.result, tree.root.variant);
    if (this.#result.textContent !== result) this.#result.textContent = result;
    this.#mark();
  }

  /** @param {Ply} ply */
  #redrawRound(ply) {
    const entry = this.#entries.get(ply);
    const [next] = ply.children;
    if (!entry) return;
    this.#draw(ply);
    if (next && next === this.#followers.get(ply)) {
      // The next move holds the variations, after which the one that follows repeats its number.
      for (const later of [next, ...next.children.slice(0, 1)]) this.#draw(later);
      return;
    }
    for (const child of ply.children) this.#variations.delete(child);
    for (let old = this.#followers.get(ply); old; old = this.#followers.get(old)) {
      const gone = this.#entries.get(old);
      const part = gone?.parentElement;
      gone?.remove();
      if (!part?.firstChild) part?.remove();
    }
    this.#followers.delete(ply);
    if (next) this.#append(entry.closest('.variation') ?? this.#main, next);
  }

  /** @type {<Line extends Element>(line: Line, first: Ply) => Line} */
  #append(line, first) {
    for (const ply of first.line()) {
      if (ply.parent && !opensVariation(ply)) this.#followers.set(ply.parent, ply);
      this.#followers.delete(ply);
      const opens = this.#book ? ply.index % PART_PLIES === 1 || !line.firstChild : !answers(ply);
      if (opens) line.append(this.#book ? create('div', { class: 'part' }) : create('li'));
      line.lastElementChild?.append(this.#enter(ply));
    }
    return line;
  }

  /** @param {Ply} ply */
  #enter(ply) {
    const entry = create('span', { class: 'ply' });
    if (ply.parent && !this.#ids.has(ply)) this.#ids.set(ply, this.#ids.size);
    this.#entries.set(ply, entry);
    this.#draw(ply);
    return entry;
  }

  /** @param {Ply} first */
  #variation(first) {
    const label = this.#display.board.words('game.list.variation');
    const attributes = { class: 'variation', role: 'group', 'aria-label': label };
    const line = this.#variations.get(first) ?? this.#append(create('div', attributes), first);
    this.#variations.set(first, line);
    return line;
  }

  /** @param {Ply} ply */
  #draw(ply) {
    const entry = /** @type {HTMLElement} */ (this.#entries.get(ply));
    const t = this.#display.board.words;
    const notes = (/** @type {string} */ text) => (this.#book ? comment(text) : nothing);
    const empty = () =>
      html`<p class="empty">${t(this.#book ? 'game.list.noMoves' : 'game.list.toCome')}</p>`;
    const variations = alternativesTo(ply).map((first) => this.#variation(first));
    render(
      ply.parent
        ? [notes(ply.commentBefore), this.#move(ply, ply.parent), notes(ply.comment), variations]
        : [notes(ply.comment), ply.children.length > 0 ? nothing : empty()],
      entry,
    );
  }

  /** @type {(ply: Ply, before: Ply) => unknown} */
  #move(ply, before) {
    const { move, seen, side } = ply;
    const t = this.#display.board.words;
    const book = this.#book;
    // An irregular move is starred only once it can no longer be claimed.
    const irregular = seen && seen.text + (seen.claimable ? '' : '*');
    const text =
      (move?.text ?? irregular ?? t(book ? 'game.list.setup' : 'game.list.position')) +
      signsOf(ply);
    const interrupted = () =>
      !before.move ||
      opensVariation(ply) ||
      alternativesTo(before).length > 0 ||
      proseOf(before.comment + ply.commentBefore);
    const number =
      book && move && (!answers(ply) || interrupted()) ? html`<small>${numberOf(ply)}</small>` : '';
    const clock = book && clockOf(ply);
    const label = [
      book ? `${numberOf(ply)} ${text}` : text,
      clock,
      (move || seen) && t(`board.sides.${side}`),
      ...verdictsOf(ply, t),
    ];
    const button = html`<button
      type="button"
      tabindex="-1"
      class=${side === firstSide(ply.variant) ? nothing : 'second'}
      data-repeat="move"
      data-node=${book ? this.#ids.get(ply) : nothing}
      data-ply=${book ? nothing : ply.index}
      aria-label=${label.filter(Boolean).join(', ')}
      @click=${() => this.#display.tree.goTo(ply)}
    >
      ${number} ${text} ${clock ? html`<small>${clock}</small>` : nothing}
    </button>`;
    return book || answers(ply)
      ? button
      : html`<span class="number">${ply.number}.</span>${button}`;
  }

  /** Follows the cursor. */
  #mark() {
    const { current, root } = this.#display.tree;
    const entry = this.#entries.get(current === root ? root.children[0] : current);
    const stop = entry?.querySelector('button') ?? (this.#book ? this.#scroller : undefined);
    const state = current === root ? null : 'step';
    if (stop === this.#tabStop && stop?.getAttribute('aria-current') === state) return;
    if (this.#tabStop) setAttributes(this.#tabStop, { tabindex: -1, 'aria-current': null });
    this.#tabStop = stop;
    if (stop) setAttributes(stop, { tabindex: 0, 'aria-current': state });
    if (this.#focused) stop?.focus({ preventScroll: true });
    requestAnimationFrame(() => this.#reveal());
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  #reveal() {
    const [button, scroller] = [this.#tabStop, this.#scroller];
    if (!button?.hasAttribute('aria-current')) return scroller.scrollTo(0, 0);
    const [inner, outer] = [button, scroller].map((box) => box.getBoundingClientRect());
    scroller.scrollBy(
      inner.x - outer.x + (inner.width - outer.width) / 2,
      inner.y - outer.y + (inner.height - outer.height) / 2,
    );
  }
}
