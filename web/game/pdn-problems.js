/** @import { PdnGame, PdnProblem } from '../../wasm/types.js' */
/** @import { Language } from '../i18n/language.js' */
import en from '../i18n/en/pdn.js';
import fr from '../i18n/fr/pdn.js';
import nl from '../i18n/nl/pdn.js';
import enFen from '../i18n/en/fen.js';
import frFen from '../i18n/fr/fen.js';
import nlFen from '../i18n/nl/fen.js';

const WORDS = {
  fr: { ...fr, fens: frFen },
  en: { ...en, fens: enFen },
  nl: { ...nl, fens: nlFen },
};

/** @type {(problem: PdnProblem, words: typeof WORDS.fr) => (string | undefined)[]} */
function details({ code, reason = '', square = 0, candidates = [], chosen = '' }, words) {
  const moves = candidates.map(({ text }) => text).filter((text) => text !== chosen);
  if (code === 'bad-fen') {
    const why = words.fens[/** @type {keyof typeof frFen} */ (reason)];
    return [typeof why === 'function' ? why(square) : why];
  }
  if (code === 'ambiguous-move') return [words.chosen(chosen, moves.join(', '))];
  if (code !== 'illegal-move') return [];
  return moves.length > 0
    ? [words.refusals[reason], words.legal(moves.join(', '))]
    : [words.noMove];
}

/**
 * What is wrong, without its place.
 * @type {(problem: PdnProblem, language: Language) => string}
 */
export function describeProblem(problem, language) {
  const words = WORDS[language];
  if (problem.code === 'other-game') {
    return words.otherGame(words.games[problem.reason ?? ''] ?? words.games.unknown);
  }
  const what = words.problems[problem.code]?.(problem.text) ?? problem.message;
  return [what, ...details(problem, words)].filter(Boolean).join(' ');
}

/** @type {(problem: PdnProblem, language: Language) => string} */
export const describePlace = ({ line, column }, language) => WORDS[language].place(line, column);

/** Whether not even its first position could be read, so that a board would mislead. */
export const isUnreadable = (/** @type {PdnGame} */ { moves, problems }) =>
  moves.length === 0 &&
  problems.some(({ code }) => ['not-pdn', 'other-game', 'bad-fen'].includes(code));
