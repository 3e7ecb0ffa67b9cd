/** @import { Edition } from '../../parts/learn/edition.js' */
/** @import { Screen } from '../../ui/screen.js' */
/** @import { Rule } from './rules.js' */
import { LESSON_PACE } from '../../../board/board.js';
import { SIDES } from '../../../board/geometry.js';
import { GameTree } from '../../../model/tree.js';
import { demonstrate, showMove } from '../../../table/drill.js';
import { describeOutcome } from '../../../table/outcome.js';
import { tableFor } from '../../ui/boards.js';
import { t } from '../../ui/words.js';

/**
 * A rule's board. It plays its example on request, and the reader may try any move on it.
 * @param {Screen} screen
 * @param {Edition} edition
 * @param {Rule} rule
 */
export function diagramOf(screen, edition, { fen, moves }) {
  const { variant, side: orientation } = edition;
  const table = tableFor(screen, { variant, orientation, pace: LESSON_PACE, onAnnounce: () => {} });
  const { board } = table;
  const first = new GameTree(screen.damier, { variant, fen, moves }).root.children[0].move;
  const isUntouched = () => table.ply.index === 0;

  function reset() {
    table.start({ variant, fen });
    // The rule beside the board already says what the game would point out.
    table.say(null);
  }

  async function show() {
    table.start({ variant, fen }, { sides: [] });
    if (await demonstrate(table, moves, screen.left)) table.seat(SIDES);
  }

  /** Why a move was refused, what was surprising in it, or how the game ended. */
  function remark() {
    const { message, state, ply } = table;
    const ending = state.outcome && describeOutcome(state.outcome, board.words);
    if (ending) return `${ending.title}. ${ending.reason}`;
    return message?.text ?? (ply.move?.promotes && edition.words(t)('rules.crowned'));
  }

  table.on('change', () => {
    const drawn = first && isUntouched() && !table.message;
    board.set(drawn ? showMove(first) : { arrows: [], routes: [] });
  });
  reset();
  // Only now, or every diagram would speak as the page opens.
  board.set({ onAnnounce: undefined });
  return { element: board.element, isUntouched, reset, show, remark };
}
