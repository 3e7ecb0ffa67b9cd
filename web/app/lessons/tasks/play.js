/** @import { PlayExercise, Task } from '../types.js' */
import { showMove } from '../../../game/solver.js';
import { linesOf } from '../answers.js';
import { words } from '../words.js';

/** @type {(exercise: PlayExercise, tutor: import('../tutor.js').Tutor) => Task} */
export function play(exercise, tutor) {
  const { solver, desk } = tutor;
  const { guided, touched } = exercise;
  const guide = () => (guided && solver.status === 'solving' ? solver.expected : undefined);
  tutor.on('change', () => {
    const move = guide();
    const ringed = touched && solver.status === 'solving' ? [touched] : [];
    desk.board.set({
      ...(move && !desk.game.message ? showMove(move) : { arrows: [], routes: [] }),
      marks: ringed.map((square) => ({ square, kind: 'ring' })),
    });
  });
  solver.start({ ...exercise, lines: linesOf(desk.damier, exercise) });
  desk.board.set({ orientation: solver.side });
  // The game would point out a backward capture, which is for the pupil to find.
  desk.game.say('');
  return {
    hint: guided ? undefined : () => solver.hint(),
    detail() {
      const move = guide();
      const advice = move ? words().hints.move(move.from, move.to) : '';
      return `${desk.board.describe('position')} ${advice}`;
    },
  };
}
