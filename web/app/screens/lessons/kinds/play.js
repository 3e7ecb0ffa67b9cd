// The exercises in which a judge weighs the pupil's moves.
/** @import { Tutor } from '../tutor.js' */
/** @import { Controls, EndingExercise, PlayExercise, Setting } from '../types.js' */
import { byLines, engineRefutation, keepingResult } from '../../../../model/judges.js';
import { showMove } from '../../../../table/drill.js';
import { t } from '../../../ui/words.js';
import { linesOf, marksOn } from '../answers.js';

/** @type {(exercise: PlayExercise & Setting, tutor: Tutor) => Controls} */
export function play(exercise, tutor) {
  const { drill, table } = tutor;
  const { variant, fen, moves, best, guided, touched, tinted = [] } = exercise;
  const { damier } = table.tree;
  const lines = linesOf(damier, exercise);
  const judge = byLines(damier, { variant, fen, moves, lines });
  if (best) judge.refute = engineRefutation(damier);
  const guide = () => (guided && drill.status === 'solving' ? drill.expected : undefined);
  const mark = () => {
    const move = guide();
    const ringed = touched && drill.status === 'solving' ? [touched] : [];
    table.board.set({
      ...(move && !table.message ? showMove(move) : { arrows: [], routes: [] }),
      marks: [...marksOn(tinted, 'tint'), ...marksOn(ringed, 'ring')],
    });
  };
  table.on('change', mark, tutor.signal);
  const advice = () => (guide() ? tutor.t('lessons.hints.move', { ...guide() }) : '');
  tutor.judge({
    ...{ variant, fen, moves, judge },
    hear: ({ kind }) => kind === 'turn' && table.board.announce(advice()),
    tell({ kind }) {
      if (kind === 'wrong') return tutor.text('wrong');
      return kind === 'right' ? t('lessons.goOn') : undefined;
    },
  });
  table.board.set({ orientation: drill.side });
  // The game would point out a backward capture, which is for the pupil to find.
  table.say(null);
  return { hint: !guided, detail: advice };
}

/** Played out against the exact tables. @type {(exercise: EndingExercise, tutor: Tutor) => Controls} */
export function ending(exercise, tutor) {
  const { drill, table } = tutor;
  const { fen, goal, lasts = Infinity, retold } = exercise;
  const judge = keepingResult(exercise);

  function countDown() {
    const { index, state } = table.ply;
    const moves = Math.min(lasts - index / 2, Math.ceil((state.drawIn?.plies ?? Infinity) / 2));
    drill.say(
      goal === 'draw' && moves < Infinity ? () => t('lessons.ending.left', { moves }) : null,
    );
  }

  tutor.judge({
    ...{ fen, judge, draws: true },
    hear: ({ kind }) => kind === 'turn' && countDown(),
    tell({ kind, move }) {
      if (kind === 'wrong') return t(`lessons.ending.lost.${goal}`, { move: move?.text });
      return kind === 'right' ? '' : undefined;
    },
  });
  drill.say(() => t('lessons.ending.solving'));
  return { hint: true, belies: () => Boolean(retold) && !judge.wentByHints(table.ply) };
}
