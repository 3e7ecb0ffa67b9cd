import { html, nothing } from 'lit';
import { BOARD_WORDS } from '../board/describe.js';
import { readFen, START_FEN } from '../board/fen.js';
import { opposite } from '../board/geometry.js';
import { describeDueCapture } from '../game/explain.js';
import { MoveList } from '../game/move-list.js';
import { describeDrawIn, describeOutcome } from '../game/words.js';
import { GameSession } from './game-session.js';
import { asProblem } from './problem.js';
import { button } from './session.js';

export { load } from '../../wasm/damier.js';

/** A countdown longer than this is not yet news. */
const DRAW_WARNING_PLIES = 32;

export default class Play extends GameSession {
  #fen = this.context.subject.fen || START_FEN;
  #list = new MoveList(this.game);
  /** @type {Error | null} */
  #failure = null;

  get viewer() {
    return this.context.subject.side ?? readFen(this.#fen).turn;
  }

  get #players() {
    return { [opposite(this.viewer)]: { level: this.manner.level } };
  }

  open() {
    this.game.addEventListener('gameover', (event) => {
      this.context.emit('gameover', { .../** @type {CustomEvent} */ (event).detail });
    });
    this.#newGame();
    super.open();
  }

  /** @param {import('./attributes.js').Manner} manner */
  adjust(manner) {
    const { level } = this.manner;
    super.adjust(manner);
    if (manner.level !== level) this.game.setPlayers(this.#players);
  }

  update() {
    const { failure } = this.game;
    if (failure !== this.#failure) this.context.report(failure && asProblem(failure));
    this.#failure = failure;
    super.update();
  }

  pause() {
    this.game.pause();
  }

  resume() {
    this.game.resume();
  }

  panel() {
    const { game, words } = this;
    const { language } = this.manner;
    const { turn, outcome, drawIn } = game.state;
    const result = outcome && describeOutcome(outcome, language);
    const waiting = game.thinking ? words.thinking : BOARD_WORDS[language].turn[turn];
    const countdown =
      drawIn && drawIn.plies <= DRAW_WARNING_PLIES && describeDrawIn(drawIn, language);
    const notice = (game.humanToMove && describeDueCapture(game.state, language)) || countdown;
    const message = game.failure ? '' : (game.message?.text ?? result?.reason ?? notice);
    return html`${this.status(outcome ? outcome.winner : turn, result?.title ?? waiting)}
      <p class="message" part="message">${message || nothing}</p>
      ${this.#list.element}
      <div class="actions">
        ${button(words.undo, game.canUndo, () => game.undo())}
        ${game.failure ? button(words.retry, true, () => game.resume()) : button(words.hint, game.humanToMove, () => game.hint())}
        ${button(words.newGame, game.history.length > 0, () => this.#newGame())}
      </div>
      ${this.field.element}`;
  }

  #newGame() {
    this.game.start({ fen: this.#fen }, { players: this.#players });
  }
}
