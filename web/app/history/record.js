// A saved game as others want it: the record that screens hand over, and PDN.

/** @import { PdnMove, Side, State } from '../../../wasm/types.js' */
/** @import { SavedGame } from '../storage/games.js' */
/** @import { Damier } from '../ui/screen.js' */
import { unwrap } from '../../../wasm/error.js';
import { recordOf as withResult } from '../../../wasm/pdn.js';
import { describeOutcome } from '../../game/words.js';
import { formatTime } from '../play/clock.js';
import { isComputer } from '../play/options.js';
import { levelName, words } from '../play/words.js';
import { settings } from '../settings/settings.js';
import { common } from '../ui/words.js';

/** The result in words, with the count where that decided. @param {State} state */
export function describeResult({ outcome, captured }) {
  if (!outcome) return undefined;
  const { title, reason } = describeOutcome(outcome, settings().language);
  const count = outcome.reason === 'counted' ? ` ${words().count(captured)}` : '';
  return { title, reason: reason + count };
}

/** The local date, as `2026.03.14` with a dot. @type {(time: number, separator: string) => string} */
export function dateOf(time, separator) {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join(separator);
}

/** @type {(saved: SavedGame) => Record<string, string>} */
function tagsOf({ options, started }) {
  const t = words();
  /** @param {Side} side */
  const name = (side) => {
    if (options.opponent === 'human') return common()[side];
    if (!isComputer(options, side)) return t.player;
    return `${levelName(options.level)} (${t.level(options.level)})`;
  };
  return {
    Event: 'Damier',
    Date: dateOf(started, '.'),
    White: name('white'),
    Black: name('black'),
    ...(options.minutes > 0 && { TimeControl: `${options.minutes * 60}+${options.increment}` }),
  };
}

/**
 * The game in the form that `pdn.read` gives and `pdn.write` takes.
 * @param {Damier} damier
 * @param {SavedGame} saved
 */
export function recordOf(damier, saved) {
  const state = unwrap(damier.call({ op: 'state', ...saved.game, history: true }));
  const { fen } = unwrap(damier.call({ op: 'state', fen: saved.game.fen }));
  /** @type {PdnMove[]} */
  const moves = (state.history ?? []).map((entry, ply) => {
    if ('setup' in entry) return { setup: entry.setup };
    const left = saved.times?.log[ply];
    return { text: entry.text, ...(left && { comment: `[%clk ${formatTime(left, true)}]` }) };
  });
  const game = { ...withResult({ fen }, state.outcome, tagsOf(saved)), moves };
  const result = saved.game.end && describeResult(state);
  if (result) {
    const last = moves.at(-1);
    const holder = last?.text ? last : game;
    holder.comment = [holder.comment, `${result.title}. ${result.reason}`].join(' ').trim();
  }
  return game;
}

/** @type {(damier: Damier, saved: SavedGame) => string} */
export const pdnOf = (damier, saved) =>
  unwrap(damier.call({ op: 'pdn.write', games: [recordOf(damier, saved)] })).text;

/** @param {number} time */
export const pdnFileName = (time) => `damier-${dateOf(time, '-')}.pdn`;
