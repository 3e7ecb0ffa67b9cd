/** @import { Scene } from '../board/view.js' */
import { adopt, create, setAttributes } from '../board/markup.js';
import { BOARD_STYLES } from '../board/styles.js';
import { BoardView } from '../board/view.js';
import { FRAME_STYLES } from './styles.js';

/** The element's inside: a place for a board, and a panel for a message and the mode's controls. */
export class Frame {
  /** Squares pressed before the board could answer. @type {string[]} */
  #earlyPresses = [];
  /** @type {BoardView | undefined} */
  #picture;
  /** Holds the board's room, and its place for the keyboard and screen readers, until it is built. */
  #standIn = create('div', { class: 'stand-in', role: 'img' });
  #stage = create('div', { class: 'stage' }, this.#standIn);
  #error = create('p', { class: 'error', part: 'error', role: 'status' });
  #loading = create('p', { class: 'loading' });
  #content = create('div', { class: 'content' });
  #panel = create('div', { class: 'panel', part: 'panel' });
  #layout = create('div', {}, this.#stage, this.#panel);

  /**
   * @param {ShadowRoot} root
   * @param {() => void} build called when the keyboard reaches a board that is not yet built
   */
  constructor(root, build) {
    this.root = root;
    adopt(root, BOARD_STYLES, FRAME_STYLES);
    this.#panel.append(this.#error, this.#loading, this.#content);
    root.append(create('div', { class: 'frame' }, this.#layout));
    this.#standIn.addEventListener('focus', () => {
      build();
      const stop = root.querySelector('.board[tabindex], [tabindex="0"]');
      if (stop instanceof HTMLElement) stop.focus();
    });
  }

  /** Back to no board and an empty panel. @param {string} mode */
  reset(mode) {
    this.#layout.className = `layout ${mode}`;
    this.#earlyPresses = [];
    setAttributes(this.#standIn, { tabindex: mode === 'diagram' ? null : 0 });
    this.#stage.replaceChildren(this.#standIn);
    this.#content.replaceChildren();
    this.tell(this.#layout.lang);
  }

  /** @param {string} label for what stands in for the board */
  describe(label) {
    setAttributes(this.#standIn, { 'aria-label': label });
  }

  /** A mere picture. @param {Scene} scene */
  draw(scene) {
    if (!this.#picture) {
      this.#picture = new BoardView();
      this.#picture.grid.addEventListener('click', ({ target }) => {
        const square = /** @type {HTMLElement} */ (target).dataset.square;
        if (square) this.#earlyPresses = [...this.#earlyPresses.slice(-1), square];
      });
    }
    this.#picture.draw(scene);
    this.#standIn.replaceWith(this.#picture.element);
  }

  /** Puts a live board where the picture was. @type {(board: HTMLElement, controls: HTMLElement) => void} */
  mount(board, controls) {
    this.#stage.replaceChildren(board);
    this.#content.replaceChildren(controls);
    for (const square of this.#earlyPresses.splice(0)) {
      /** @type {HTMLElement | null} */ (board.querySelector(`[data-square="${square}"]`))?.click();
    }
  }

  /** @type {(language: string, error?: string, loading?: string) => void} */
  tell(language, error = '', loading = '') {
    if (language) this.#layout.lang = language;
    if (this.#error.textContent !== error) this.#error.textContent = error;
    this.#loading.textContent = loading;
    setAttributes(this.#content, { 'aria-busy': loading ? 'true' : null });
    // A long message scrolls, by keyboard too.
    setAttributes(this.#panel, { tabindex: error ? 0 : null });
  }
}
