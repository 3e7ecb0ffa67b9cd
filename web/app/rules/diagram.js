/** @import { Screen } from '../ui/screen.js' */
/** @import { Rule } from './rules.js' */
import { LESSON_PACE } from '../../board/board.js';
import { showMove } from '../../game/solver.js';
import { describeOutcome } from '../../game/words.js';
import { createDesk, demonstrate, LOCKED } from '../lessons/desk.js';

/** A rule's board. It plays its example on request, and the reader may try any move on it. */
export class LiveDiagram {
  #rule;
  #game;
  #showing = new AbortController();

  /**
   * @param {Screen} screen
   * @param {Rule} rule
   */
  constructor(screen, rule) {
    const { board, game, damier } = createDesk(screen, LESSON_PACE);
    this.#rule = rule;
    this.#game = game;
    this.element = board.element;
    screen.left.addEventListener('abort', () => this.#showing.abort());

    const reply = damier.call({ op: 'state', fen: rule.fen, moves: rule.moves, history: true });
    const [first] = (reply.ok && reply.history) || [];
    game.addEventListener('change', () => {
      const drawn = 'path' in first && this.untouched && !game.message;
      board.set(drawn ? showMove(first) : { arrows: [], routes: [] });
    });
    this.reset();
  }

  get untouched() {
    return this.#game.history.length === 0;
  }

  /** Why a move was refused, what was surprising in it, or how the game ended. */
  get remark() {
    const { message, state, board } = this.#game;
    if (!state.outcome) return message?.text;
    const { title, reason } = describeOutcome(state.outcome, board.options.language);
    return `${title}. ${reason}`;
  }

  reset() {
    this.#showing.abort();
    this.#game.start({ fen: this.#rule.fen });
    // The rule beside the board already says what the game would point out.
    this.#game.say('');
  }

  async show() {
    this.#showing.abort();
    const { signal } = (this.#showing = new AbortController());
    this.#game.start({ fen: this.#rule.fen }, { players: LOCKED.players });
    await demonstrate(this.#game, this.#rule.moves, signal);
    if (!signal.aborted) this.#game.setPlayers({ white: 'human', black: 'human' });
  }
}
