/** @import { Controls, Setting, TableExercise } from '../types.js' */
import { TAKE_BACK_MS } from '../../../../table/drill.js';
import { t } from '../../../ui/words.js';

/** @type {(exercise: TableExercise & Setting, tutor: import('../tutor.js').Tutor) => Controls} */
export function manners({ variant, fen, adjust }, tutor) {
  const { table, signal } = tutor;
  const { board } = table;
  const offer = () =>
    table.start({ variant, fen }, { table: true, sides: [tutor.lesson.edition.side] });

  /** @param {() => string} tell */
  async function startOver(tell) {
    tutor.miss(tell);
    table.seat([]);
    await table.linger(TAKE_BACK_MS);
    if (!signal.aborted) offer();
  }

  offer();
  if (adjust) {
    board.set({ marks: [{ square: adjust, kind: 'ring' }] });
    tutor.on('entry', ({ step }) => {
      const { type, square = 0 } = /** @type {{ type: string, square?: number }} */ (step);
      if (type === 'touch') {
        // At once, since "J'adoube" may follow at once.
        offer();
        tutor.miss(() => tutor.text('wrong'));
      } else if (type !== 'adjust') {
        tutor.drill.say(board.hand.adjusting ? () => t('lessons.adjusting') : null);
      } else if (square === adjust) {
        table.seat([]);
        tutor.win();
      } else tutor.miss(() => t('lessons.adjustOther'));
    });
  } else {
    let placed = 0;
    tutor.on('entry', ({ step }) => {
      const { type, square = 0 } = /** @type {{ type: string, square?: number }} */ (step);
      if (type === 'touch') tutor.drill.say(null);
      if (type === 'place') placed = square;
      if (table.state.legal.some(({ to }) => to === placed)) return;
      // The man has been let go, and the board would take no further hop.
      if (type === 'lift') startOver(() => t('lessons.liftedEarly'));
      if (type === 'release') startOver(() => tutor.t('lessons.faults.capture-short'));
    });
    tutor.on('move', () => {
      const fault = table.fault?.faults[0];
      if (fault) startOver(() => tutor.t(`lessons.faults.${fault}`));
      else tutor.win();
    });
  }

  const adjustButton = () => ({
    label: t('lessons.adjust'),
    icon: /** @type {const} */ ('hand'),
    action: 'adjust',
    pressed: board.hand.adjusting,
    onClick: () => board.adjust(),
  });
  const endButton = () => ({
    label: t('lessons.endTurn'),
    icon: /** @type {const} */ ('check'),
    action: 'end-turn',
    disabled: !board.hand.canEnd,
    onClick: () => board.endTurn(),
  });
  return { buttons: () => [adjust ? adjustButton() : endButton()] };
}
