import { html, nothing } from 'lit';
import { describeTags, RecordView } from '../game/record-view.js';
import { GameRecord } from '../game/record.js';
import { Games } from './games.js';
import { Session } from './session.js';

export { load } from '../../wasm/damier.js';
export { decode } from './games.js';

export default class Replay extends Session {
  #games = new Games(this.context, () => this.update());
  #view = new RecordView({ board: this.board });

  open() {
    // After a click on the board, left and right step; the keys that scroll are left to the page.
    this.board.element.tabIndex = -1;
    this.board.element.addEventListener('keydown', (event) => {
      if (/^Arrow(Left|Right)$/.test(event.key)) this.#view.key(event);
    });
    this.#show();
    super.open();
  }

  update() {
    this.#view.update();
    super.update();
  }

  pause() {
    this.#view.pause();
  }

  panel() {
    const { players, details } = describeTags(this.#games.current.tags);
    const selector = this.#games.selector(this.words.game, () => this.#show());
    const title = selector === nothing && players;
    return html`${selector} ${title ? html`<p class="status" part="status">${title}</p>` : nothing}
    ${details ? html`<p class="details" part="message">${details}</p>` : nothing}
    ${this.#view.moves} ${this.#view.steps}`;
  }

  #show() {
    const { damier, emit, report } = this.context;
    const record = new GameRecord(damier, this.#games.current);
    this.#view.show(record);
    record.addEventListener('step', () => {
      const { move, fen } = record.current;
      if (move) emit('move', { move: structuredClone(move), fen });
    });
    report(this.#games.check());
    this.update();
  }
}
