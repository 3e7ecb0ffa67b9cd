/** @import { SetExercise } from '../../data/kinds/sets.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { Ply } from '../../../../wasm/ply.js';
import { examine } from '../../../model/exercise.js';
import { Thinker } from '../../../model/thinker.js';
import { MOST } from '../../data/homework.js';
import { changeSet, sets } from '../../data/sets.js';

/** @param {SetExercise} exercise */
export const isWaiting = ({ start, opinion }) => start !== undefined && !opinion;

/** @param {SetExercise} exercise */
const questionOf = ({ variant, fen, lines }) => JSON.stringify([variant, fen, lines]);

/**
 * Has the engine go through the exercises of a set that it has not seen, and keeps its opinions.
 * @param {Screen} screen
 * @param {string} id of the set
 * @param {() => void} [onOpinion]
 */
export function examinerFor(screen, id, onOpinion) {
  const thinker = new Thinker(screen.damier, () => screen.requestUpdate());
  screen.left.addEventListener('abort', () => thinker.stop());

  /** @param {number} [only] the one exercise to look at @returns {unknown} */
  function run(only) {
    const all = sets.of(id).read()?.exercises ?? [];
    const next = (only === undefined ? all : all.slice(only, only + 1)).find(isWaiting);
    screen.requestUpdate();
    if (!next) return thinker.stop();
    return thinker.think(
      async (mind) =>
        examine(Ply.first(screen.damier.call, next.fen, 1, next.variant), next.lines, mind),
      (opinion) => {
        changeSet(id, ({ exercises }) => {
          // It may have been moved or changed meanwhile.
          for (const one of exercises.filter(isWaiting)) {
            if (questionOf(one) !== questionOf(next)) continue;
            one.opinion = opinion;
            one.lines[0] ??= opinion.proposal.slice(0, MOST.plies);
          }
        });
        onOpinion?.();
        run(only);
      },
    );
  }
  return { thinker, run };
}
