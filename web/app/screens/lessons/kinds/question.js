/** @import { Controls, QuestionExercise } from '../types.js' */
import { demonstrate } from '../../../../table/drill.js';
import { t } from '../../../ui/words.js';
import { CHOICES } from '../course.js';

/** An arrow must not hide the pieces that it passes over. */
const THIN = 0.3;

/** @type {Record<string, import('../../../ui/icons.js').IconName>} */
const ICONS = { yes: 'check', no: 'close' };

/** @type {(exercise: QuestionExercise, tutor: import('../tutor.js').Tutor) => Controls} */
export function question({ asks, fen, moves = [], path, answer }, tutor) {
  const { table } = tutor;
  const { board } = table;

  /** A legal move is played; an illegal one gives way to the capture that was due, if any. */
  function showTruth() {
    table.start({ fen, moves }, { sides: [], endless: true });
    if (!path) return;
    const [first] = table.state.legal;
    if ('ply' in table.referee.check({ path })) {
      board.set({ arrows: [] });
      table.play({ path });
    } else if (first.captures.length > 0)
      board.set({ arrows: [], routes: [{ ...first, tone: 'good' }] });
    else board.set({ arrows: [{ path, weight: THIN, tone: 'bad' }] });
  }

  /** @param {string} choice */
  function choose(choice) {
    if (choice !== answer) return tutor.miss(() => `${t('lessons.notSo')} ${tutor.text('note')}`);
    showTruth();
    tutor.win();
  }

  table.start({ fen }, { sides: [], endless: true });
  board.set({ arrows: path ? [{ path, weight: THIN }] : [] });
  demonstrate(table, moves, tutor.signal);
  return {
    buttons: () =>
      CHOICES[asks].map((choice) => ({
        label: t.optional(`lessons.choices.${choice}`) || choice,
        icon: ICONS[choice],
        action: `answer-${choice}`,
        onClick: () => choose(choice),
      })),
    detail: () => (path ? t('lessons.arrow', { squares: path }) : ''),
  };
}
