/** @import { PlaceExercise, Task } from '../types.js' */
import { readArrangement, writeFen } from '../../../board/fen.js';
import { LOCKED } from '../desk.js';
import { words } from '../words.js';

/** @type {(exercise: PlaceExercise, tutor: import('../tutor.js').Tutor) => Task} */
export function place({ fen, squares }, tutor) {
  const { board, game, sounds } = tutor.desk;
  const position = readArrangement(fen);
  const missing = () => squares.filter((square) => !position.pieces.has(square));

  /** @param {number} square */
  function onPress(square) {
    if (tutor.stage !== 'working') return;
    if (!missing().includes(square)) {
      const taken = position.pieces.has(square);
      board.set({ marks: [{ square, kind: 'cross', tone: 'bad' }] });
      return tutor.miss(() => (taken ? words().occupied : (tutor.text.wrong ?? '')));
    }
    position.pieces.set(square, 'w');
    board.set({ fen: writeFen(position), marks: [] });
    board.announce(words().placed(square));
    if (missing().length === 0) return tutor.win();
    sounds.play('move');
    tutor.say(null);
  }

  game.start({ fen }, LOCKED);
  board.set({ input: 'press', onPress });
  return {
    hint() {
      const [square] = missing();
      tutor.say(() => words().hints.square(square));
      board.set({ marks: [{ square, kind: 'ring' }] });
    },
  };
}
