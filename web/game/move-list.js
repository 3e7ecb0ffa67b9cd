/** @import { GameController } from './controller.js' */
import { html, nothing, render } from 'lit';
import { BOARD_WORDS } from '../board/describe.js';
import { widget } from '../board/markup.js';
import { CONTROL_STYLES } from './controls.js';
import { GAME_WORDS } from './words.js';

const STYLES = `
:host { display: block; min-height: 32px; container-type: size; }
.scroller { position: relative; height: 100cqh; overflow: auto; scrollbar-width: thin; }
ol { margin: 0; padding: 0; list-style: none; font-variant-numeric: tabular-nums; }
li { display: grid; grid-template-columns: 2.6em 1fr 1fr; align-items: center; border-radius: 6px; }
li:nth-child(even) { background: color-mix(in srgb, currentColor 4%, transparent); }
.number { padding-right: 0.6em; text-align: right; font-size: 0.85em; opacity: 0.8; }
button { min-height: 30px; border-color: transparent; border-radius: 6px; background: none; text-align: left; overflow-wrap: anywhere; }
button.black { grid-column: 3; }
button[aria-current] { background: color-mix(in srgb, var(--damier-accent, #b07a45) 20%, transparent); font-weight: 700; }
p { margin: 0; padding: 0.4em 0.6em; opacity: 0.8; font-size: 0.9em; }
@media (forced-colors: active) { button:not([aria-current]) { border-color: Canvas; } }
@media screen { @container (max-height: 75px) {
  .scroller { overflow-y: hidden; scrollbar-width: none; }
  ol, li { display: flex; flex: none; }
  li:nth-child(even) { background: none; }
  .number { padding: 0 0.15em 0 0.6em; }
  button { padding: 0 0.4em; white-space: nowrap; }
} }
@media print {
  :host { height: auto !important; container-type: normal; }
  .scroller { position: static; height: auto; overflow: visible; }
  ol { columns: 12em; font-size: 0.85em; }
  li { break-inside: avoid; }
  button { min-height: 0; padding: 0 0.4em; }
  p { display: none; }
}`;

/** The moves of a game, two to a line, or all on one line where there is no room. One tab stop. */
export class MoveList {
  #game;
  #root;
  #drawn = '';

  /** @param {GameController} game */
  constructor(game) {
    const { element, root } = widget('damier-moves', CONTROL_STYLES, STYLES);
    this.element = element;
    this.#root = root;
    this.#game = game;
    game.addEventListener('change', () => this.#update());
    new ResizeObserver(() => this.#reveal()).observe(element);
    this.#update();
  }

  #update() {
    const game = this.#game;
    const { language } = game.board.options;
    const words = GAME_WORDS[language];
    const current = game.viewed ?? game.history.length;
    const drawn = [language, current, game.history.length, game.state.fen, game.fault?.fen].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;

    /** @type {number[][]} */
    const lines = [];
    for (let ply = 1; ply <= game.history.length; ply++) {
      const answers =
        ply > 1 &&
        game.timeline.turnAt(ply - 2) === 'white' &&
        game.timeline.turnAt(ply - 1) === 'black';
      if (answers) lines[lines.length - 1].push(ply);
      else lines.push([ply]);
    }
    const items = lines.map(
      (plies, index) =>
        html`<li>
          <span class="number">${index + 1}.</span>${plies.map((ply) => this.#move(ply, current))}
        </li>`,
    );
    const list = html`<ol aria-label=${words.moves} @keydown=${this.#step}>
      ${items}
    </ol>`;
    const focused = this.#root.activeElement !== null;
    render(
      html`<div class="scroller" lang=${language}>
        ${items.length > 0 ? list : html`<p>${words.noMoves}</p>`}
      </div>`,
      this.#root,
    );
    if (focused) this.#tabStop?.focus({ preventScroll: true });
    requestAnimationFrame(() => this.#reveal());
  }

  /** @type {(ply: number, current: number) => unknown} */
  #move(ply, current) {
    const game = this.#game;
    const { language } = game.board.options;
    const side = game.timeline.turnAt(ply - 1);
    const played = game.timeline.moveAt(ply);
    // An irregular move is starred only once it can no longer be claimed.
    const stands = 'setup' in game.history[ply - 1] && !(game.fault && ply === game.history.length);
    const text = played ? `${played.text}${stands ? '*' : ''}` : GAME_WORDS[language].newPosition;
    return html`<button
      type="button"
      class=${side}
      data-ply=${ply}
      tabindex=${ply === Math.max(1, current) ? 0 : -1}
      aria-current=${ply === current ? 'step' : nothing}
      aria-label="${text}, ${BOARD_WORDS[language].sides[side]}"
      @click=${() => game.view(ply)}
    >
      ${text}
    </button>`;
  }

  /** @param {KeyboardEvent} event */
  #step = (event) => {
    const game = this.#game;
    const ply = game.viewed ?? game.history.length;
    const goals = {
      ArrowLeft: ply - 1,
      ArrowUp: ply - 1,
      ArrowRight: ply + 1,
      ArrowDown: ply + 1,
      Home: 0,
      End: Infinity,
    };
    const goal = goals[/** @type {keyof goals} */ (event.key)];
    if (goal === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    game.view(goal);
  };

  /** @returns {HTMLElement | null} */
  get #tabStop() {
    return this.#root.querySelector('[tabindex="0"]');
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  #reveal() {
    const button = this.#tabStop;
    const scroller = this.#root.querySelector('.scroller');
    if (!button || !scroller) return;
    scroller.scrollTo(
      button.offsetLeft + (button.offsetWidth - scroller.clientWidth) / 2,
      button.offsetTop + (button.offsetHeight - scroller.clientHeight) / 2,
    );
  }
}
