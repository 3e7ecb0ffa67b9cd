/** @import { TableExercise, Task } from '../types.js' */
import { LOCKED, pause } from '../desk.js';
import { words } from '../words.js';

const TAKE_BACK_MS = 800;

/** @type {(exercise: TableExercise, tutor: import('../tutor.js').Tutor) => Task} */
export function table({ fen, adjust }, tutor) {
  const { board, game } = tutor.desk;
  const { signal } = tutor;
  const offer = () => game.start({ fen }, { table: true, players: { black: 'script' } });

  /** @param {() => string} tell */
  async function startOver(tell) {
    tutor.miss(tell);
    game.setPlayers(LOCKED.players);
    await pause(game, TAKE_BACK_MS);
    if (!signal.aborted) offer();
  }

  offer();
  if (adjust) {
    board.set({ marks: [{ square: adjust, kind: 'ring' }] });
    tutor.on('step', ({ type }) => {
      if (type === 'touch') startOver(() => tutor.text.wrong ?? '');
      if (type !== 'adjust') return;
      game.setPlayers(LOCKED.players);
      tutor.win();
    });
  } else {
    tutor.on('move', () => {
      const fault = game.fault?.faults[0];
      if (fault) startOver(() => words().faults[fault]);
      else tutor.win();
    });
  }

  const adjustButton = () => ({
    label: words().adjust,
    icon: /** @type {const} */ ('hand'),
    action: 'adjust',
    pressed: game.hand.adjusting,
    onClick: () => game.adjust(),
  });
  const endButton = () => ({
    label: words().endTurn,
    icon: /** @type {const} */ ('check'),
    action: 'end-turn',
    disabled: !game.hand.canEnd,
    onClick: () => game.endTurn(),
  });
  return {
    buttons: () => [adjust ? adjustButton() : endButton()],
    detail: () => board.describe('position'),
  };
}
