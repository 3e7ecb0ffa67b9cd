import { html, nothing } from 'lit/html.js';
import { plyAt } from '../model/lines.js';
import { readPlace } from '../model/place.js';
import { describeTags } from '../model/tags.js';
import { GameTree } from '../model/tree.js';
import { Display } from '../table/display.js';
import { stepByKey } from '../widgets/keys.js';
import { showMarks } from '../widgets/marks.js';
import { MoveList } from '../widgets/move-list.js';
import { Stepper } from '../widgets/stepper.js';
import { Games } from './games.js';
import { Mode } from './mode.js';

export { load } from '../../wasm/damier.js';
export { shelve } from './shelf.js';

/** @type {(tree: GameTree, at?: string) => void} */
const turnTo = (tree, at = '') =>
  tree.goTo(plyAt(tree.root, readPlace(at, tree.root.limits.plies)));

export default class Replay extends Mode {
  #games = new Games(this.context, () => this.update());
  #display = this.follow(new Display(this.board, new GameTree(this.context.damier)));
  #list = new MoveList(this.#display, 'book');
  #stepper = new Stepper(this.#display);

  open() {
    const display = this.#display;
    display.on('step', () => display.tree.current.move && this.emitMove(display.tree.current));
    // After a click on the board, left and right step; the keys that scroll are left to the page.
    this.board.element.tabIndex = -1;
    this.board.element.addEventListener('keydown', (event) => {
      if (/^Arrow(Left|Right)$/.test(event.key)) stepByKey(display.tree, event);
    });
    showMarks(display);
    this.#show(this.presentation.at);
    super.open();
  }

  /** @param {import('./attributes.js').Presentation} presentation */
  adjust(presentation) {
    if (presentation.at !== this.presentation.at) turnTo(this.#display.tree, presentation.at);
    super.adjust(presentation);
  }

  pause() {
    this.#stepper.pause();
  }

  panel() {
    const t = this.board.words;
    const { tags, variant } = this.#games.current;
    const { players, details } = describeTags(tags, t.language, variant);
    const selector = this.#games.selector(t('game.panel.game'), t.language, () => this.#show());
    const title = selector === nothing && players;
    return html`${selector} ${title ? html`<p class="status" part="status">${title}</p>` : nothing}
    ${details ? html`<p class="details" part="message">${details}</p>` : nothing}
    ${this.#list.element} ${this.#stepper.element}`;
  }

  /** @param {string} [at] */
  #show(at) {
    const tree = new GameTree(this.context.damier, this.#games.current);
    turnTo(tree, at);
    this.#display.show(tree);
    this.context.report(this.#games.check(this.board.words));
  }
}
