/** @import { Move } from '../../../../../wasm/types.js' */
/** @import { Controls, StarsExercise } from '../types.js' */
import { TAKE_BACK_MS } from '../../../../table/drill.js';
import { t } from '../../../ui/words.js';
import { marksOn, wayToStars, whiteAgain } from '../answers.js';

/** @type {(exercise: StarsExercise, tutor: import('../tutor.js').Tutor) => Controls} */
export function stars({ fen, stars: left, guided }, tutor) {
  const { table, signal } = tutor;
  const { board } = table;
  const { damier } = table.tree;
  let way = wayToStars(damier, fen, left) ?? [];

  const draw = (arrow = guided) =>
    board.set({
      marks: marksOn(left, 'star'),
      arrows: arrow ? way.slice(0, 1) : [],
    });
  const offer = () => {
    table.start({ fen }, { sides: ['white'], endless: true });
    draw();
  };

  /** @type {(move: Move, after: string) => boolean} whether every star can still be reached */
  function advance(move, after) {
    const rest = left.filter((square) => square !== move.to);
    const onward = move.promotes ? undefined : wayToStars(damier, after, rest);
    if (!onward) return false;
    if (rest.length > 0 && rest.length < left.length) {
      table.sound('crown');
      board.announce(t('lessons.stars', { squares: rest, count: rest.length }));
    }
    [fen, left, way] = [after, rest, onward];
    draw();
    return true;
  }

  tutor.on('move', async ({ ply: { move, fen: after } }) => {
    if (!move) return;
    if (advance(move, whiteAgain(after))) {
      if (left.length === 0) return tutor.win();
      tutor.drill.say(null);
      await table.settled();
    } else {
      tutor.miss(() => t('lessons.starMissed'));
      await table.linger(TAKE_BACK_MS);
    }
    if (!signal.aborted) offer();
  });

  function hint() {
    const [{ from, to }] = way;
    tutor.drill.say(() => t('lessons.hints.move', { from, to }));
    draw(true);
  }

  offer();
  const detail = () => t('lessons.stars', { squares: left, count: left.length });
  return { hint: !guided && hint, detail };
}
