/** @import { Ply } from '../../../../../wasm/ply.js' */
/** @import { SolveReply } from '../../../../../wasm/types.js' */
/** @import { EndingExercise, Task } from '../types.js' */
import { Thinker } from '../../../../model/thinker.js';
import { demonstrate, showDamage, showMove } from '../../../../table/drill.js';
import { t } from '../../../ui/words.js';
import { toughestMove } from '../answers.js';

/** Played out against the exact tables: a move is right if it keeps the result. @type {(exercise: EndingExercise, tutor: import('../tutor.js').Tutor) => Task} */
export function ending({ fen, goal, lasts = Infinity }, tutor) {
  const { table, signal } = tutor;
  const thinker = new Thinker(table.tree.damier, () =>
    tutor.say(() => t('lessons.ending.failed'), 'refusal'),
  );
  /** The pupil's moves, best first, while it is their turn. @type {SolveReply['moves']} */
  let choices = [];
  let hints = 0;

  /** @param {typeof choices} moves */
  function handOver(moves) {
    choices = moves;
    table.seat([table.ply.turn]);
  }

  function nextTurn() {
    const { outcome, drawIn } = table.state;
    const played = Math.ceil(table.ply.index / 2);
    if (outcome || played >= lasts) return tutor.win({ quietly: Boolean(outcome) });
    hints = 0;
    const left = Math.min(lasts - played, Math.ceil((drawIn?.plies ?? Infinity) / 2));
    if (played === 0) tutor.say(() => t('lessons.ending.solving'));
    thinker.think(
      (mind) => mind.solve(table.ply.recent),
      (solution) => {
        const counts = goal === 'draw' && left < Infinity;
        tutor.say(counts ? () => t('lessons.ending.left', { moves: left }) : null);
        handOver(solution.moves);
      },
    );
  }

  /** Plays the opponent's move, if the game goes on. @param {() => unknown} then */
  function reply(then) {
    if (table.state.outcome) return then();
    return thinker.think(
      (mind) => toughestMove(table.ply.recent, mind.solve),
      async (move) => (await demonstrate(table, [move], signal)) && then(),
    );
  }

  /** @param {Ply} ply */
  function judge({ move, parent }) {
    const before = choices;
    choices = [];
    table.seat([]);
    if (before.find((one) => one.move.text === move?.text)?.value === goal) return reply(nextTurn);
    tutor.miss(() => t(`lessons.ending.lost.${goal}`, { move: move?.text }));
    return reply(async () => {
      if (!(await showDamage(table, signal))) return;
      table.board.announce(t('drill.takenBack'));
      table.backTo(/** @type {Ply} */ (parent));
      handOver(before);
    });
  }

  function hint() {
    if (thinker.failure) return thinker.retry();
    if (choices.length === 0) return;
    const { move } = choices[0];
    const whole = hints++ > 0;
    tutor.say(() =>
      whole ? t('lessons.hints.move', move) : t('lessons.hints.piece', { square: move.from }),
    );
    table.board.set({
      explanation: whole ? showMove(move) : { marks: [{ square: move.from, kind: 'ring' }] },
    });
  }

  signal.addEventListener('abort', () => thinker.stop());
  tutor.on('move', ({ ply, human }) => human && judge(ply));
  table.start({ fen }, { sides: [] });
  nextTurn();
  return { hint, detail: () => table.board.describe('position') };
}
