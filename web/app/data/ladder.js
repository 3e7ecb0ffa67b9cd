// How a player has done against the computer: the animals beaten, and their level after each game.
/** @import { Variant } from '../../../wasm/types.js' */
/** @import { GameTree } from '../../model/tree.js' */
/** @import { Options } from './kinds/game.js' */
/** @import { Ladder, LadderResult } from './kinds/progress.js' */
import { firstSide } from '../../board/geometry.js';
import { union } from './kinds/progress.js';
import { estimateAfter, FIRST_ESTIMATE } from './level.js';
import { variantEntry } from './store.js';

const REMEMBERED_GAMES = 100;
/** So many results can still be taken back; the earlier ones are summed up. */
const OPEN_RESULTS = 30;
/** @type {Ladder} */
const EMPTY = { beaten: [], clean: [], games: {} };

/** @param {Variant} [variant] */
export const ladderOf = (variant) => variantEntry('ladder', variant);

/** @type {(before: Ladder, results: [string, LadderResult][]) => Ladder} */
const summedUp = (before, results) =>
  results
    // Another device may have summed one up already.
    .filter(([id]) => !before.games[id])
    .reduce((sofar, [id, game]) => ladderAfter(sofar, id, game, game.score, game.time), before);

/** @param {Variant} [variant] */
export function readLadder(variant) {
  const saved = ladderOf(variant).read() ?? EMPTY;
  return summedUp(saved, inOrder(saved.results ?? {}));
}

/** @type {<T extends { time: number }>(games: Record<string, T>) => [string, T][]} */
const inOrder = (games) => Object.entries(games).sort(([, a], [, b]) => a.time - b.time);

/** The level after each game, the oldest first. @param {Variant} [variant] */
export const levelHistory = (variant) => inOrder(readLadder(variant).games).map(([, game]) => game);

/** The opponent who keeps pace, as it would play now. @param {Variant} [variant] */
export function pacedOptions(variant) {
  const { level } = levelHistory(variant).at(-1) ?? FIRST_ESTIMATE;
  return { paced: true, level };
}

/** The player's: 1, ½ or 0. None while the game goes on, or if it proves nothing: it began from a position that was set up, or they never moved. @type {(options: Options, tree: GameTree) => number | undefined} */
export function scoreOf({ opponent, fen, side }, { state: { outcome }, last }) {
  if (
    !outcome ||
    opponent !== 'computer' ||
    fen ||
    last.index <= Number(side !== firstSide(last.variant))
  )
    return undefined;
  return outcome.winner ? Number(outcome.winner === side) : 0.5;
}

/** Men that the player gave are no help. @param {Pick<LadderResult, 'options' | 'aided'>} game */
export const isClean = ({ options, aided }) => !aided && options.handicap <= 0;

/**
 * A ladder after a game. One that ends again, after a take-back, counts by its last ending.
 * @type {(before: Ladder, id: string, game: Pick<LadderResult, 'options' | 'aided'>, score: number, time: number) => Ladder}
 */
export function ladderAfter(before, id, game, score, time) {
  const { level, paced, handicap } = game.options;
  const after = { ...before };
  if (score === 1 && !paced) {
    after.beaten = union(before.beaten, [String(level)]);
    if (isClean(game)) after.clean = union(before.clean, [String(level)]);
  }
  // The opponent who keeps pace follows the player as they really play, hints and all.
  if (!paced && (game.aided || handicap !== 0)) return after;
  const others = inOrder(before.games).filter(([other]) => other !== id);
  const last = others.at(-1)?.[1];
  const estimate = estimateAfter(last ?? FIRST_ESTIMATE, level, score);
  // A clock that was set back must not put a game before the earlier ones.
  const entry = { ...estimate, time: Math.max(time, (last?.time ?? 0) + 1) };
  return { ...after, games: Object.fromEntries([...others, [id, entry]].slice(-REMEMBERED_GAMES)) };
}

/** Sets a game's result as it now stands; without a score, takes it back. @type {(id: string, game: { options: Options, aided?: boolean }, score?: number) => void} */
export function noteResult(id, { options: { variant, level, paced, handicap }, aided }, score) {
  const ladder = ladderOf(variant);
  const saved = ladder.read() ?? EMPTY;
  const { [id]: before, ...others } = saved.results ?? {};
  const { [id]: summed, ...games } = saved.games;
  if (score === undefined ? !before && !summed : score === before?.score) return;
  const results = inOrder(others);
  const time = Math.max(Date.now(), (results.at(-1)?.[1].time ?? 0) + 1);
  if (score !== undefined)
    results.push([id, { time, score, options: { level, paced, handicap }, aided }]);
  const earlier = summedUp({ ...saved, games }, results.slice(0, -OPEN_RESULTS));
  ladder.write({ ...earlier, results: Object.fromEntries(results.slice(-OPEN_RESULTS)) });
}
