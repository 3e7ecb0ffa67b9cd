/** @import { PdnGame, PdnProblem, Variant } from '../../wasm/types.js' */
/** @import { Words } from '../i18n/words.js' */
import { describeBadFen } from '../board/describe.js';
import { isVariant, USUAL } from '../board/geometry.js';
import { wordsOf } from '../board/words.js';

/** @type {(problem: PdnProblem, t: Words, variant: Variant) => string[]} */
function details(problem, t, variant) {
  const { code, reason, candidates = [], chosen } = problem;
  const moves = candidates.flatMap(({ text }) => (text === chosen ? [] : text)).join(', ');
  if (code === 'bad-fen') return [describeBadFen(problem, t, variant)];
  if (code === 'ambiguous-move') return [t('pdn.chosen', { move: chosen, others: moves })];
  if (code === 'ambiguous-line') return [t('pdn.either', { moves })];
  if (code !== 'illegal-move') return [];
  if (!moves) return [t('pdn.noMove')];
  // The rules that only some variants have are worded once, for the board.
  const rule =
    t.optional(`pdn.refusals.${reason}`) ||
    t.optional(`game.wrongWay.${reason}`) ||
    t.optional(`game.outranked.${reason}`);
  return [rule, t('pdn.legal', { moves })];
}

/** What is wrong, without its place. @type {(problem: PdnProblem, t: Words, variant?: Variant) => string} */
export function describeProblem(problem, t, variant = USUAL) {
  const { code, reason: game, fits = [] } = problem;
  if (code === 'other-game') {
    const names = fits.map((name) => t.optional(`variants.names.${name}`) || name);
    const more =
      fits.length > 0
        ? t('pdn.fits', { fits: names })
        : game !== '8x8' && !isVariant(game) && t('pdn.notPlayed');
    return [t('pdn.otherGame', { game }), more].filter(Boolean).join(' ');
  }
  t = wordsOf(t, variant);
  const what = t.optional(`pdn.problems.${code}`, problem) || problem.message;
  return [what, ...details(problem, t, variant)].filter(Boolean).join(' ');
}

/** @param {PdnProblem} problem */
export const isError = ({ severity }) => severity === 'error';

/** Whether not even its first position could be read, so that a board would mislead. */
export const isUnreadable = (/** @type {PdnGame} */ { moves, problems }) =>
  moves.length === 0 &&
  problems.some(({ code }) =>
    ['not-pdn', 'other-game', 'bad-fen', 'unread-position'].includes(code),
  );
