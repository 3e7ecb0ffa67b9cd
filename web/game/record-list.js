/** @import { Language } from '../i18n/language.js' */
/** @import { GameRecord, RecordNode } from './record.js' */
import { html, nothing, render } from 'lit';
import { BOARD_WORDS } from '../board/describe.js';
import { setAttributes, widget } from '../board/markup.js';
import { CONTROL_STYLES } from './controls.js';
import { clockOf, numberOf, proseOf, RECORD_WORDS, signsOf, verdictsOf } from './record-notes.js';
import { lineFrom } from './record.js';

const STYLES = `
:host { display: block; position: relative; min-height: 64px; }
.scroller { position: absolute; inset: 0; padding: 4px; overflow: hidden auto; scrollbar-width: thin; font-variant-numeric: tabular-nums; }
button { min-height: 28px; padding: 0 0.3em; border: 0; border-radius: 6px; background: none; font-weight: 600; white-space: nowrap; }
button[aria-current] { background: color-mix(in srgb, var(--damier-accent, #b07a45) 18%, transparent); box-shadow: inset 0 0 0 1.5px var(--damier-accent, currentColor); }
small { font-size: 0.82em; font-weight: 400; }
p { margin: 0.1em 0.3em 0.3em; font-size: 0.94em; line-height: 1.35; overflow-wrap: anywhere; }
.variation { margin: 2px 0 2px 0.35em; padding-left: 0.35em; border-left: 2px solid color-mix(in srgb, currentColor 25%, transparent); }
.variation button { min-height: 26px; font-size: 0.94em; font-weight: 400; }
.variation p { display: inline; margin-right: 0.2em; font-style: italic; }
.variation .variation .variation .variation .variation .variation { margin-left: 0; padding-left: 0; border-left: 0; }
.result { font-weight: 700; }
.empty { opacity: 0.85; }
@media (forced-colors: active) { button[aria-current] { outline: 2px solid Highlight; } }
@media print { :host { height: auto !important; } .scroller { position: static; } }`;

/** Files wrap their lines anywhere, so only a blank line starts a paragraph. @param {string} text */
function comment(text) {
  const prose = proseOf(text);
  return prose
    ? prose.split(/\n\s*\n/).map((part) => html`<p class="comment">${part}</p>`)
    : nothing;
}

/** The moves of a record as a book prints them, with comments and variations. One tab stop. */
export class RecordList {
  /** @type {RecordNode[]} by the `data-node` of their buttons */
  #nodes = [];
  /** @type {GameRecord | undefined} */
  #record;
  /** @type {Language} */
  #language = 'en';
  /** @type {HTMLElement | null} */
  #tabStop = null;
  #root;

  /** @param {(node: RecordNode) => void} onChoose */
  constructor(onChoose) {
    const { element, root } = widget('damier-record', CONTROL_STYLES, STYLES);
    this.element = element;
    this.#root = root;
    root.addEventListener('click', ({ target }) => {
      const button = /** @type {Element} */ (target).closest('button');
      if (button) onChoose(this.#nodes[Number(button.dataset.node)]);
    });
    new ResizeObserver(() => this.#reveal()).observe(element);
  }

  /** @type {(record: GameRecord, language: Language) => void} */
  draw(record, language) {
    const focused = this.#root.activeElement !== null;
    this.#record = record;
    this.#language = language;
    this.#nodes = [];
    const { root, result } = record;
    const words = RECORD_WORDS[language];
    const [first] = root.children;
    render(
      html`<div class="scroller" role="group" lang=${language} aria-label=${words.moves}>
        ${comment(root.comment)}
        ${first ? this.#line(first) : html`<p class="empty">${words.noMoves}</p>`}
        ${result === '*' ? nothing : html`<p class="result">${result}</p>`}
      </div>`,
      this.#root,
    );
    this.mark(focused);
  }

  /** Follows the record's current move without drawing the list again, however long it is. */
  mark(focused = this.#root.activeElement !== null) {
    const index = this.#record ? this.#nodes.indexOf(this.#record.current) : -1;
    if (this.#tabStop) setAttributes(this.#tabStop, { tabindex: -1, 'aria-current': null });
    this.#tabStop =
      this.#root.querySelector(`[data-node="${Math.max(0, index)}"]`) ?? this.#scroller;
    if (!this.#tabStop) return;
    setAttributes(this.#tabStop, { tabindex: 0, 'aria-current': index < 0 ? null : 'step' });
    if (focused) this.#tabStop.focus({ preventScroll: true });
    this.#reveal();
  }

  /** @returns {HTMLElement | null} */
  get #scroller() {
    return this.#root.querySelector('.scroller');
  }

  /** @type {(first: RecordNode) => unknown} */
  #line(first) {
    const label = RECORD_WORDS[this.#language].variation;
    /** @param {RecordNode} node */
    const variation = (node) =>
      html`<div class="variation" role="group" aria-label=${label}>${this.#line(node)}</div>`;
    let interrupted = true;
    return lineFrom(first).map((node) => {
      const [main, ...others] = node.parent?.children ?? [];
      const variations = node === main ? others : [];
      const [before, after] = [comment(node.commentBefore), comment(node.comment)];
      const button = this.#button(node, interrupted || before !== nothing);
      interrupted = after !== nothing || variations.length > 0 || !node.move;
      return html`${before}${button}${after}${variations.map(variation)}`;
    });
  }

  /** @type {(node: RecordNode, numbered: boolean) => unknown} */
  #button(node, numbered) {
    const language = this.#language;
    const text = node.move?.text ?? RECORD_WORDS[language].setup;
    const number = node.move && (numbered || node.side === 'white') ? numberOf(node) : '';
    const clock = clockOf(node);
    const side = node.move && BOARD_WORDS[language].sides[node.side];
    const shown = text + signsOf(node);
    const label = [`${numberOf(node)} ${shown}`, clock, side, ...verdictsOf(node, language)];
    return html`<button
      type="button"
      tabindex="-1"
      data-node=${this.#nodes.push(node) - 1}
      aria-label=${label.filter(Boolean).join(', ')}
    >
      ${number && html`<small>${number}</small>`} ${shown} ${clock && html`<small>${clock}</small>`}
    </button>`;
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  #reveal() {
    const [button, scroller] = [this.#tabStop, this.#scroller];
    if (!button || !scroller) return;
    const middle = button.offsetTop + (button.offsetHeight - scroller.clientHeight) / 2;
    scroller.scrollTop = button.hasAttribute('aria-current') ? middle : 0;
  }
}
