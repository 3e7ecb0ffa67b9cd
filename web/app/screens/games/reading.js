// A game of the library, read for the board.
/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { PdnGame } from '../../../../wasm/types.js' */
/** @import { Origin } from '../../data/library/types.js' */
/** @import { Excerpt } from './excerpts.js' */
import { isError } from '../../../model/pdn-problems.js';
import { excerptsOf } from './excerpts.js';

/** @typedef {{ game: PdnGame, excerpts: Excerpt[], text: string }} Reading an excerpt for each of its problems */

/** Its problems name their place in the file that it came from. @type {(damier: Damier, text: string, origin?: Origin) => Reading} */
export function readingOf(damier, text, origin = { line: 1, column: 1 }) {
  const [game] = damier.readPdn(text);
  const excerpts = game.problems.map(excerptsOf(text));
  for (const problem of game.problems) {
    if (problem.line === 1) problem.column += origin.column - 1;
    problem.line += origin.line - 1;
  }
  // The mark goes with the game wherever it is shared.
  if (game.problems.some(isError)) game.tags.Incomplete = 'true';
  return { game, excerpts, text };
}
