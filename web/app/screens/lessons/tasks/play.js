/** @import { PlayExercise, Task } from '../types.js' */
import { showMove } from '../../../../table/drill.js';
import { engineRefutation } from '../../../../table/refutation.js';
import { t } from '../../../ui/words.js';
import { linesOf } from '../answers.js';
import { marksOn } from './marks.js';

/** @type {(exercise: PlayExercise, tutor: import('../tutor.js').Tutor) => Task} */
export function play(exercise, tutor) {
  const { drill, table } = tutor;
  const { best, guided, touched, tinted = [] } = exercise;
  const { damier } = table.tree;
  const guide = () => (guided && drill.status === 'solving' ? drill.expected : undefined);
  tutor.on('change', () => {
    const move = guide();
    const ringed = touched && drill.status === 'solving' ? [touched] : [];
    table.board.set({
      ...(move && !table.message ? showMove(move) : { arrows: [], routes: [] }),
      marks: [...marksOn(tinted, 'tint'), ...marksOn(ringed, 'ring')],
    });
  });
  const refute = best ? engineRefutation(damier) : undefined;
  drill.start({ ...exercise, lines: linesOf(damier, exercise), refute });
  table.board.set({ orientation: drill.side });
  // The game would point out a backward capture, which is for the pupil to find.
  table.say(null);
  return {
    hint: guided ? undefined : () => drill.hint(),
    detail() {
      const move = guide();
      const advice = move ? t('lessons.hints.move', { from: move.from, to: move.to }) : '';
      return `${table.board.describe('position')} ${advice}`;
    },
  };
}
