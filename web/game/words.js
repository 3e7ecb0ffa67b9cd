/** @import { Outcome, State } from '../../wasm/types.js' */
/** @import { Language } from '../i18n/language.js' */
import { opposite } from '../board/geometry.js';
import en from '../i18n/en/game.js';
import fr from '../i18n/fr/game.js';
import nl from '../i18n/nl/game.js';

export const GAME_WORDS = { fr, en, nl };

/**
 * @param {Outcome} outcome
 * @param {Language} language
 * @returns {{ title: string, reason: string }}
 */
export function describeOutcome({ winner, reason }, language) {
  const words = GAME_WORDS[language];
  if (!winner) {
    const draws = /** @type {Record<string, string>} */ (words.draws);
    return { title: words.drawn, reason: draws[reason] ?? '' };
  }
  const losses = /** @type {Record<string, (loser: string) => string>} */ (words.losses);
  const loser = words.players[opposite(winner)];
  return { title: words.wins[winner], reason: losses[reason]?.(loser) ?? '' };
}

/** @type {(drawIn: NonNullable<State['drawIn']>, language: Language) => string} */
export const describeDrawIn = ({ plies }, language) =>
  GAME_WORDS[language].drawIn(Math.ceil(plies / 2));
