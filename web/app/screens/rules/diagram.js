/** @import { Screen } from '../../ui/screen.js' */
/** @import { Rule } from './rules.js' */
import { LESSON_PACE } from '../../../board/board.js';
import { SIDES } from '../../../board/geometry.js';
import { GameTree } from '../../../model/tree.js';
import { demonstrate, showMove } from '../../../table/drill.js';
import { describeOutcome } from '../../../table/outcome.js';
import { tableFor } from '../../ui/boards.js';

/** A rule's board. It plays its example on request, and the reader may try any move on it. */
export class LiveDiagram {
  #rule;
  #table;
  #left;

  /**
   * @param {Screen} screen
   * @param {Rule} rule
   */
  constructor(screen, rule) {
    const table = (this.#table = tableFor(screen, { pace: LESSON_PACE, onAnnounce: () => {} }));
    this.#rule = rule;
    this.element = table.board.element;
    this.#left = screen.left;
    const first = new GameTree(screen.damier, rule).root.children[0].move;
    table.on('change', () => {
      const drawn = first && this.untouched && !table.message;
      table.board.set(drawn ? showMove(first) : { arrows: [], routes: [] });
    });
    this.reset();
    // Only now, or every diagram would speak as the page opens.
    table.board.set({ onAnnounce: undefined });
  }

  get untouched() {
    return this.#table.ply.index === 0;
  }

  /** Why a move was refused, what was surprising in it, or how the game ended. */
  get remark() {
    const { message, state, board, ply } = this.#table;
    if (!state.outcome)
      return message?.text ?? (ply.move?.promotes && board.words('rules.crowned'));
    const { title, reason } = describeOutcome(state.outcome, board.words);
    return `${title}. ${reason}`;
  }

  reset() {
    this.#table.start({ fen: this.#rule.fen });
    // The rule beside the board already says what the game would point out.
    this.#table.say(null);
  }

  async show() {
    this.#table.start({ fen: this.#rule.fen }, { sides: [] });
    if (await demonstrate(this.#table, this.#rule.moves, this.#left)) this.#table.seat(SIDES);
  }
}
