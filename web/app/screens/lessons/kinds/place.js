/** @import { Controls, PlaceExercise, Setting } from '../types.js' */
import { pieceOf, readArrangement, writeFen } from '../../../../board/fen.js';
import { t } from '../../../ui/words.js';

/** @type {(exercise: PlaceExercise & Setting, tutor: import('../tutor.js').Tutor) => Controls} */
export function place({ variant, fen, squares }, tutor) {
  const { table } = tutor;
  const { board } = table;
  const position = readArrangement(fen, variant);
  const missing = () => squares.filter((square) => !position.pieces.has(square));

  /** @param {number} square */
  function onPress(square) {
    if (tutor.stage !== 'working') return;
    if (square === 0) {
      board.set({ marks: [] });
      return tutor.miss(() => t('lessons.lightSquare'));
    }
    if (!missing().includes(square)) {
      const taken = position.pieces.has(square);
      board.set({ marks: [{ square, kind: 'cross', tone: 'bad' }] });
      return tutor.miss(() => (taken ? t('lessons.occupied') : tutor.text('wrong')));
    }
    position.pieces.set(square, pieceOf(tutor.lesson.edition.side, false));
    board.set({ fen: writeFen(position), marks: [] });
    board.announce(tutor.t('lessons.placed', { square }));
    if (missing().length === 0) return tutor.win();
    table.sound('move');
    tutor.drill.say(null);
  }

  table.start({ variant, fen }, { sides: [] });
  board.set({ input: 'press', onPress });
  return {
    hint() {
      const [square] = missing();
      tutor.drill.say(() => tutor.t('lessons.hints.square', { square }));
      board.set({ marks: [{ square, kind: 'ring' }] });
    },
  };
}
