import { html, nothing } from 'lit';
import { BOARD_WORDS } from '../board/describe.js';
import { proseOf } from '../game/record-notes.js';
import { Solver, SOLVER_WORDS } from '../game/solver.js';
import { GameSession } from './game-session.js';
import { Games } from './games.js';
import { Problem } from './problem.js';
import { button } from './session.js';

export { load } from '../../wasm/damier.js';
export { decode } from './games.js';

export default class Puzzle extends GameSession {
  #games = new Games(this.context, () => this.update());
  #solver = new Solver({ damier: this.context.damier, game: this.game });
  /** A solution that is cut short by a mistake is no puzzle. */
  #sound = false;
  #interrupted = false;

  get viewer() {
    return this.game.timeline.turnAt(0);
  }

  open() {
    this.#solver.addEventListener('solved', (event) => {
      this.context.emit('solved', { .../** @type {CustomEvent} */ (event).detail });
    });
    this.#show();
    super.open();
  }

  pause() {
    // Moves that were being played out are dropped, so the puzzle must then begin again.
    this.#interrupted = this.#sound && ['waiting', 'revealed'].includes(this.#solver.status);
    if (this.#interrupted) this.#solver.stop();
  }

  resume() {
    if (this.#interrupted) this.#solver.restart();
  }

  panel() {
    const solver = this.#solver;
    const { language } = this.manner;
    const words = SOLVER_WORDS[language];
    const selector = this.#games.selector(this.words.puzzle, () => this.#show());
    if (!this.#sound) return selector;
    const { comment, moves } = this.#games.current;
    const task = proseOf(comment ?? moves[0].commentBefore ?? '') || this.words.findTheMove;
    const open = solver.status === 'solving' || solver.status === 'waiting';
    return html`<div class="heading">
        ${this.status(solver.side, BOARD_WORDS[language].turn[solver.side])}${selector}
      </div>
      <p class="message spare" part="message">${solver.message?.text ?? (open ? task : nothing)}</p>
      <div class="actions">
        ${button(words.hint, solver.status === 'solving', () => solver.hint())}
        ${button(words.reveal, open, () => solver.reveal())}
        ${button(words.restart, true, () => solver.restart())}
      </div>
      ${this.field.element}`;
  }

  #show() {
    const { fen, moves } = this.#games.current;
    const empty = moves.length === 0 ? new Problem('no-moves', (words) => words.noMoves) : null;
    const problem = this.#games.check() ?? empty;
    this.#solver.stop();
    this.#sound = !problem;
    if (problem) this.game.start({ fen }, { players: { white: 'script', black: 'script' } });
    else
      this.#solver.start({
        fen,
        lines: [moves.map(({ text = '', setup }) => (setup ? { setup } : text))],
      });
    this.context.report(problem);
    this.adjust(this.manner);
  }
}
