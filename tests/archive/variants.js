// Games of every variant, for the library's tests.
import { load } from '../../wasm/damier.js';

export const damier = await load();

/** A game of seeded random moves, which its `Round` tag numbers. */
export function randomGame(variant, round, plies = 60) {
  const game = damier.game({ variant });
  const moves = [];
  for (let seed = round * 7919; moves.length < plies && !game.outcome;) {
    seed = (seed * 48_271) % 2_147_483_647;
    moves.push(game.legal[seed % game.legal.length].text);
    game.play(moves.at(-1));
  }
  const tags = { White: `Whitney ${round}`, Black: `Blake ${round}`, Round: String(round) };
  return { variant, tags, moves, result: '0-2' };
}

export const written = (...games) => damier.call({ op: 'pdn.write', games }).text;

/** As most real files are: without a GameType. */
export const unnamedFile = (variant, count = 6) =>
  written(...Array.from({ length: count }, (_, at) => randomGame(variant, at + 1))).replaceAll(
    /\[GameType .*\n/g,
    '',
  );

/** As legal in Russian as in Brazilian draughts. */
export const LETTERED = '[White "Ana"][Black "Boris"] 1. c3-d4 f6-e5 2. d4xf6 g7xe5 1-0\n';
