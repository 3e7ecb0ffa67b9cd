/** @import { PdnGame, PdnProblem } from '../../wasm/types.js' */
/** @import { Words } from '../i18n/words.js' */
import { describeBadFen } from '../board/describe.js';

/** @type {(problem: PdnProblem, t: Words) => string[]} */
function details(problem, t) {
  const { code, reason, candidates = [], chosen } = problem;
  const moves = candidates.flatMap(({ text }) => (text === chosen ? [] : text)).join(', ');
  if (code === 'bad-fen') return [describeBadFen(problem, t)];
  if (code === 'ambiguous-move') return [t('pdn.chosen', { move: chosen, others: moves })];
  if (code === 'ambiguous-line') return [t('pdn.either', { moves })];
  if (code !== 'illegal-move') return [];
  if (!moves) return [t('pdn.noMove')];
  return [t.optional(`pdn.refusals.${reason}`), t('pdn.legal', { moves })];
}

/** What is wrong, without its place. @type {(problem: PdnProblem, t: Words) => string} */
export function describeProblem(problem, t) {
  if (problem.code === 'other-game') return t('pdn.otherGame', { game: problem.reason });
  const what = t.optional(`pdn.problems.${problem.code}`, problem) || problem.message;
  return [what, ...details(problem, t)].filter(Boolean).join(' ');
}

/** @param {PdnProblem} problem */
export const isError = ({ severity }) => severity === 'error';

/** Whether not even its first position could be read, so that a board would mislead. */
export const isUnreadable = (/** @type {PdnGame} */ { moves, problems }) =>
  moves.length === 0 &&
  problems.some(({ code }) =>
    ['not-pdn', 'other-game', 'bad-fen', 'unread-position'].includes(code),
  );
