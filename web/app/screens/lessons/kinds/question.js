/** @import { Controls, QuestionExercise, Setting } from '../types.js' */
import { demonstrate } from '../../../../table/drill.js';
import { t } from '../../../ui/words.js';
import { choicesOf } from '../course.js';

/** An arrow must not hide the pieces that it passes over. */
const THIN = 0.3;

/** @type {Record<string, import('../../../ui/icons.js').IconName>} */
const ICONS = { yes: 'check', no: 'close' };

/** @type {(exercise: QuestionExercise & Setting, tutor: import('../tutor.js').Tutor) => Controls} */
export function question(exercise, tutor) {
  const { variant, fen, moves = [], path, answer } = exercise;
  const { table } = tutor;
  const { board } = table;

  /** A legal move is played; an illegal one gives way to the capture that was due, if any. */
  function showTruth() {
    table.start({ variant, fen, moves }, { sides: [], endless: true });
    if (!path) return;
    const { legal } = table.state;
    // Where any capture will do, the one that the arrow began.
    const due =
      legal.find((move) => String(move.path.slice(0, 2)) === String(path.slice(0, 2))) ?? legal[0];
    if ('ply' in table.referee.check({ path })) {
      board.set({ arrows: [] });
      table.play({ path });
    } else if (due.captures.length > 0)
      board.set({ arrows: [], routes: [{ ...due, tone: 'good' }] });
    else board.set({ arrows: [{ path, weight: THIN, tone: 'bad' }] });
  }

  /** @param {string} choice */
  function choose(choice) {
    if (choice !== answer) return tutor.miss(() => `${t('lessons.notSo')} ${tutor.text('note')}`);
    showTruth();
    tutor.win();
  }

  table.start({ variant, fen }, { sides: [], endless: true });
  demonstrate(table, moves, tutor.signal).then(
    (isWanted) => isWanted && path && board.set({ arrows: [{ path, weight: THIN }] }),
  );
  return {
    buttons: () =>
      choicesOf(exercise).map((choice) => ({
        label: t.optional(`lessons.choices.${choice}`) || choice,
        icon: ICONS[choice],
        action: `answer-${choice}`,
        onClick: () => choose(choice),
      })),
    detail: () => (path ? tutor.t('lessons.arrow', { squares: path }) : ''),
  };
}
