/** @import { Move } from '../../../../../wasm/types.js' */
/** @import { Controls, Setting, StarsExercise } from '../types.js' */
import { TAKE_BACK_MS } from '../../../../table/drill.js';
import { marksOn, sameSideAgain, wayToStars } from '../answers.js';

/** @type {(exercise: StarsExercise & Setting, tutor: import('../tutor.js').Tutor) => Controls} */
export function stars({ variant, fen, stars: left, guided }, tutor) {
  const { table, signal } = tutor;
  const { board } = table;
  const { damier } = table.tree;
  let way = wayToStars(damier, { variant, fen, stars: left }) ?? [];

  const draw = (arrow = guided) =>
    board.set({
      marks: marksOn(left, 'star'),
      arrows: arrow ? way.slice(0, 1) : [],
    });
  const offer = () => {
    table.start({ variant, fen }, { sides: [tutor.lesson.edition.side], endless: true });
    draw();
  };

  /** @type {(move: Move, after: string) => boolean} whether every star can still be reached */
  function advance(move, after) {
    const rest = left.filter((square) => square !== move.to);
    const onward = move.promotes
      ? undefined
      : wayToStars(damier, { variant, fen: after, stars: rest });
    if (!onward) return false;
    if (rest.length > 0 && rest.length < left.length) {
      table.sound('crown');
      board.announce(tutor.t('lessons.stars', { squares: rest, count: rest.length }));
    }
    [fen, left, way] = [after, rest, onward];
    draw();
    return true;
  }

  tutor.on('move', async ({ ply: { move, fen: after } }) => {
    if (!move) return;
    if (advance(move, sameSideAgain(after))) {
      if (left.length === 0) return tutor.win();
      tutor.drill.say(null);
      await table.settled();
    } else {
      tutor.miss(() => tutor.t('lessons.starMissed'));
      await table.linger(TAKE_BACK_MS);
    }
    if (!signal.aborted) offer();
  });

  function hint() {
    const [{ from, to }] = way;
    tutor.drill.say(() => tutor.t('lessons.hints.move', { from, to }));
    draw(true);
  }

  offer();
  const detail = () => tutor.t('lessons.stars', { squares: left, count: left.length });
  return { hint: !guided && hint, detail };
}
