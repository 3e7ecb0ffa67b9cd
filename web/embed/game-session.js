/** @import { Side } from '../board/geometry.js' */
import { html } from 'lit';
import { pieceIcon } from '../board/art.js';
import { GameController } from '../game/controller.js';
import { MoveField } from '../game/move-field.js';
import { Session } from './session.js';

/** A session in which the visitor moves: puzzle and play. */
export class GameSession extends Session {
  game = new GameController({ damier: this.context.damier, board: this.board });
  field = new MoveField(this.game);
  #icons = { white: pieceIcon('w'), black: pieceIcon('b') };

  open() {
    const { game, context } = this;
    game.addEventListener('change', () => this.update());
    game.addEventListener('move', (event) => {
      const { move, fen } = /** @type {CustomEvent} */ (event).detail;
      context.emit('move', { move: structuredClone(move), fen });
    });
    super.open();
  }

  /** @param {import('./attributes.js').Manner} manner */
  adjust(manner) {
    this.game.setLanguage(manner.language);
    super.adjust(manner);
  }

  /** @type {(side: Side | null, text: string) => unknown} */
  status(side, text) {
    return html`<p class="status" part="status">${side && this.#icons[side]}${text}</p>`;
  }
}
