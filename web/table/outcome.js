/** @import { Outcome, State } from '../../wasm/types.js' */
/** @import { Words } from '../i18n/words.js' */
import { opposite } from '../board/geometry.js';

/** @type {(outcome: Outcome, t: Words) => { title: string, reason: string }} `t`: the variant's */
export function describeOutcome({ winner, reason }, t) {
  if (winner)
    return {
      title: t(`game.wins.${winner}`),
      reason: t(`game.losses.${reason}`, { side: opposite(winner) }),
    };
  const [kind, moves] = reason.split('-');
  const counted = kind === 'endgame' && t.optional('game.draws.endgame', { moves: Number(moves) });
  return { title: t('game.drawn'), reason: counted || t(`game.draws.${reason}`) };
}

/** @type {(drawIn: NonNullable<State['drawIn']>, t: Words) => string} */
export const describeDrawIn = ({ plies }, t) => t('game.drawIn', { moves: Math.ceil(plies / 2) });
