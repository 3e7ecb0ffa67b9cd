// How a player has done against the computer: the animals beaten, and their level after each game.
/** @import { Options, SavedGame } from './games.js' */
/** @import { Estimate } from './level.js' */
import { LEVELS } from './games.js';
import { estimateAfter, FIRST_ESTIMATE } from './level.js';
import { storeEntry } from './store.js';

/**
 * Levels are listed as text, and games by id, so that a restored backup adds to them.
 * @typedef {object} Ladder
 * @property {string[]} beaten
 * @property {string[]} clean those beaten without any help
 * @property {Record<string, Estimate & { time: number }>} games
 */

const REMEMBERED_GAMES = 100;

/** @type {ReturnType<typeof storeEntry<Ladder>>} */
export const ladder = storeEntry('ladder', {
  valid: ({ beaten, clean, games }) =>
    [beaten, clean].every(Array.isArray) &&
    Object.values(games).every(
      ({ time, level, turns, run }) =>
        [time, level, turns, run].every(Number.isFinite) &&
        Math.abs(time) < 8e15 &&
        level >= 1 &&
        level <= LEVELS &&
        turns >= 0,
    ),
});

/** @returns {Ladder} */
export const readLadder = () => ladder.read() ?? { beaten: [], clean: [], games: {} };

/** @param {Ladder['games']} games */
const inOrder = (games) => Object.entries(games).sort(([, a], [, b]) => a.time - b.time);

/** The level after each game, the oldest first. */
export const levelHistory = () => inOrder(readLadder().games).map(([, game]) => game);

/** The opponent who keeps pace, as it would play now. */
export function pacedOptions() {
  const { level } = levelHistory().at(-1) ?? FIRST_ESTIMATE;
  return { paced: level, level: Math.round(level) };
}

/** A game from a position that was set up proves nothing. @param {Options} options */
export const isRanked = ({ opponent, fen }) => opponent === 'computer' && !fen;

/** Men that the player gave are no help. @param {Pick<SavedGame, 'options' | 'aided'>} game */
export const isClean = ({ options, aided }) => !aided && options.handicap <= 0;

/** @type {(levels: string[], level: number) => string[]} */
const including = (levels, level) => [...new Set([...levels, String(level)])];

/**
 * A ladder after a game. One that ends again, after a take-back, counts by its last ending.
 * @type {(before: Ladder, id: string, game: Pick<SavedGame, 'options' | 'aided'>, score: number, time: number) => Ladder}
 */
export function ladderAfter(before, id, game, score, time) {
  const { level, paced, handicap } = game.options;
  const after = { ...before };
  if (score === 1 && !paced) {
    after.beaten = including(before.beaten, level);
    if (isClean(game)) after.clean = including(before.clean, level);
  }
  // The opponent who keeps pace follows the player as they really play, hints and all.
  if (!paced && (game.aided || handicap !== 0)) return after;
  const others = inOrder(before.games).filter(([other]) => other !== id);
  const last = others.at(-1)?.[1];
  const estimate = estimateAfter(last ?? FIRST_ESTIMATE, paced ?? level, score);
  // A clock that was set back must not put a game before the earlier ones.
  const entry = { ...estimate, time: Math.max(time, (last?.time ?? 0) + 1) };
  return { ...after, games: Object.fromEntries([...others, [id, entry]].slice(-REMEMBERED_GAMES)) };
}

/** @type {(id: string, game: SavedGame, score: number) => void} */
export function noteGame(id, game, score) {
  if (isRanked(game.options)) ladder.write(ladderAfter(readLadder(), id, game, score, Date.now()));
}
