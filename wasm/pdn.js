/** @import { Call, GameInput, Outcome, PdnGame, PdnInput, Variant } from './types.js' */
import { unwrap } from './error.js';
import { RAW_TEXT } from './instance.js';

/** How many characters the core is given at a time: a few milliseconds of work. */
const PART = 1 << 16;
/** For one call: a short game with an error has a long reply. */
const maxGames = 1000;

/** @param {string} TerminationDetails */
const normal = (TerminationDetails) => ({ Termination: 'normal', TerminationDetails });

/** The endings that the moves do not show. Other programs know only PGN's words for Termination. */
const TERMINATIONS = new Map(
  /** @type {[string, Record<string, string>][]} */ ([
    ['resigned', normal('resignation')],
    ['time', { Termination: 'time forfeit' }],
    ['agreed', normal('draw agreed')],
    ['declared', normal('draw declared')],
    ['counted', normal('stop and count')],
  ]),
);

/** A NUL would end the text. @param {string} text */
const carriable = (text) => text.replaceAll('\0', '\uFFFD');

/**
 * Where `text` ends if it begins at `from`, counting as the core does.
 * @param {{ line: number, column: number }} from
 * @param {string} text
 */
function placeAfter(from, text) {
  const lines = text.split(/\r\n?|\n/);
  const columns = [...lines[lines.length - 1]].length;
  return {
    line: from.line + lines.length - 1,
    column: (lines.length > 1 ? 1 : from.column) + columns,
  };
}

/**
 * A part without a whole game is read in vain. So none is tried that is much of what is left, and the
 * sizes are fixed shares of that: one huge game wastes as little of its time whatever its length.
 * @type {(size: number, left: number) => number}
 */
function nextSize(size, left) {
  while (left > 16 * size) left = Math.ceil(left / 8);
  return left;
}

/**
 * Reads a text a few games at a time, so that neither the core's memory nor one call's duration
 * depends on its size. `end` is how much of the text has been read.
 * @param {Call} call
 * @param {string} text
 * @param {{ variant?: Variant, only?: boolean }} [options] of `pdn.read`
 * @param {number} [usual] how many characters make a part
 * @returns {Generator<{ games: PdnGame[], end: number }>}
 */
export function* readInParts(call, text, options = {}, usual = PART) {
  let place = { line: 1, column: 1 };
  for (let start = 0, placed = 0, size = usual; start < text.length;) {
    const left = text.length - start;
    const partial = left > 8 * size;
    const part = carriable(text.slice(start, partial ? start + size : undefined));
    const request = { text: '', [RAW_TEXT]: part, partial, maxGames, brief: true, ...options };
    const { games, rest, texts = [] } = unwrap(call({ op: 'pdn.read', ...request }));
    // JSON.parse is much quicker at numbers than at objects.
    let fen = '';
    for (const game of games) {
      fen = game.fen ??= fen;
      for (let at = 0, { moves } = game; at < moves.length; at++)
        if (typeof moves[at] === 'number') moves[at] = { text: texts[Number(moves[at])] };
    }
    for (const problem of games.flatMap((game) => game.problems)) {
      if (placed < start) place = placeAfter(place, text.slice(placed, start));
      placed = start;
      if (problem.line === 1) problem.column += place.column - 1;
      problem.line += place.line - 1;
    }
    start += rest ?? part.length;
    size = games.length > 0 ? usual : nextSize(size, left);
    yield { games, end: start };
  }
}

/**
 * All the games. With nothing to do between the parts, longer ones are quicker.
 * @type {(...args: Parameters<typeof readInParts>) => PdnGame[]}
 */
export const readAll = (call, text, options) =>
  [...readInParts(call, text, options, 4 * PART)].flatMap(({ games }) => games);

/**
 * A game for `pdn.write`, with its result and, if the players ended it, how.
 * @param {GameInput} game
 * @param {Outcome | null} outcome as the core gives it
 * @param {Record<string, string>} [tags] a `Result` among them serves while there is no outcome
 * @returns {PdnInput}
 */
export function withResult({ fen, moves }, outcome, { Result = '*', ...tags } = {}) {
  if (!outcome) return { tags, fen, moves, result: Result };
  const result = outcome.winner ? { white: '2-0', black: '0-2' }[outcome.winner] : '1-1';
  const ending = tags.Termination === undefined && TERMINATIONS.get(outcome.reason);
  return { tags: { ...tags, ...ending }, fen, moves, result };
}
