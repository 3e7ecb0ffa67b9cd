/** @import { Move } from '../../../../wasm/types.js' */
/** @import { StarsExercise, Task } from '../types.js' */
import { wayToStars, whiteAgain } from '../answers.js';
import { pause } from '../desk.js';
import { words } from '../words.js';

const TAKE_BACK_MS = 800;

/** @type {(exercise: StarsExercise, tutor: import('../tutor.js').Tutor) => Task} */
export function stars({ fen, stars: left, guided }, tutor) {
  const { damier, board, game, sounds } = tutor.desk;
  const { signal } = tutor;
  let way = wayToStars(damier, fen, left) ?? [];

  const draw = (arrow = guided) =>
    board.set({
      marks: left.map((square) => ({ square, kind: 'star' })),
      arrows: arrow ? way.slice(0, 1) : [],
    });
  const offer = () => {
    game.start({ fen }, { players: { black: 'script' }, endless: true });
    draw();
  };

  /** @type {(move: Move, after: string) => boolean} whether every star can still be reached */
  function advance(move, after) {
    const rest = left.filter((square) => square !== move.to);
    const onward = move.promotes ? undefined : wayToStars(damier, after, rest);
    if (!onward) return false;
    if (rest.length > 0 && rest.length < left.length) {
      sounds.play('crown');
      board.announce(words().stars(rest));
    }
    [fen, left, way] = [after, rest, onward];
    draw();
    return true;
  }

  tutor.on('move', async ({ move, fen: after }) => {
    if (advance(move, whiteAgain(after))) {
      if (left.length === 0) return tutor.win();
      tutor.say(null);
      await game.settled();
    } else {
      tutor.miss(() => words().starMissed);
      await pause(game, TAKE_BACK_MS);
    }
    if (!signal.aborted) offer();
  });

  offer();
  return {
    hint: guided
      ? undefined
      : () => {
          const [{ from, to }] = way;
          tutor.say(() => words().hints.move(from, to));
          draw(true);
        },
    detail: () => `${board.describe('position')} ${words().stars(left)}`,
  };
}
