// A played game as others want it: for the other screens, and as PDN.

/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { State } from '../../../../wasm/types.js' */
/** @import { SavedGame } from '../../data/games.js' */
/** @import { Handover } from '../../ui/router.js' */
import { unwrap } from '../../../../wasm/error.js';
import { withResult } from '../../../../wasm/pdn.js';
import { GameTree } from '../../../model/tree.js';
import { formatTime } from '../../../table/clock.js';
import { describeOutcome } from '../../../table/outcome.js';
import { t } from '../../ui/words.js';
import { withNotes } from '../study/kept-game.js';
import { playerOf } from './players.js';

/** The result in words, with the count where that decided. @param {State} state */
export function describeResult({ outcome, captured }) {
  if (!outcome) return undefined;
  const { title, reason } = describeOutcome(outcome, t);
  return {
    title,
    reason: outcome.reason === 'counted' ? `${reason} ${t('play.count', captured)}` : reason,
  };
}

/** Undefined if the core refuses its moves. @type {(damier: Damier, saved: SavedGame) => GameTree | undefined} */
export function treeOf(damier, { game }) {
  try {
    return new GameTree(damier, game);
  } catch {
    return undefined;
  }
}

/** The local date, as `2026.03.14` with a dot. @type {(time: number, separator: string) => string} */
export function dateOf(time, separator) {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join(separator);
}

/** @type {(saved: SavedGame) => Record<string, string>} */
const tagsOf = ({ options, started }) => ({
  Event: 'Damier',
  Date: dateOf(started, '.'),
  White: playerOf(options, 'white').tag,
  Black: playerOf(options, 'black').tag,
  ...(options.minutes > 0 && { TimeControl: `${options.minutes * 60}+${options.increment}` }),
});

/** @type {(damier: Damier, id: string, saved: SavedGame) => Handover} */
export function handoverOf(damier, id, saved) {
  const tree = new GameTree(damier, saved.game);
  const { last, state } = tree;
  for (const ply of tree.mainLine) {
    const left = ply.move && saved.times?.log[ply.index - 1];
    if (left) ply.comment = `[%clk ${formatTime(left, true)}]`;
  }
  const ending = tree.end && describeResult(state);
  if (ending) last.comment = `${last.comment} ${ending.title}. ${ending.reason}`.trim();
  const { tags, result } = withResult({}, state.outcome, tagsOf(saved));
  const { side } = saved.options;
  return { id, played: true, game: { ...tree.toJSON(), tags, result }, side };
}

/** With the notes that were made on it. @type {(damier: Damier, id: string, saved: SavedGame) => string} */
export function pdnOf(damier, id, saved) {
  const game = withNotes(damier, id, handoverOf(damier, id, saved).game ?? {});
  return unwrap(damier.call({ op: 'pdn.write', games: [game] })).text;
}

/** @param {number} time */
export const pdnFileName = (time) => `damier-${dateOf(time, '-')}.pdn`;
