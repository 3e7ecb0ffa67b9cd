/** @import { Damier } from '../../../../wasm/damier.js' */
import { gameEntry, gameIds } from '../../data/games.js';
import { isRanked, ladder, ladderAfter, readLadder } from '../../data/ladder.js';
import { treeOf } from '../../parts/played/export.js';

const MOST_GAMES = 40;

/**
 * Starts a ladder from the latest games of a release that had none. It did not note hints, so its
 * wins are marked, but not as clean.
 * @type {(damier: Damier) => void}
 */
export function markEarlierWins(damier) {
  if (ladder.inspect().text !== undefined) return;
  let marked = readLadder();
  for (const id of gameIds().sort().slice(-MOST_GAMES)) {
    const saved = gameEntry(id).inspect().data;
    if (!saved || !isRanked(saved.options) || saved.options.paced) continue;
    if (treeOf(damier, saved)?.state.outcome?.winner === saved.options.side)
      marked = ladderAfter(marked, id, { ...saved, aided: true }, 1, saved.started);
  }
  if (marked.beaten.length > 0) ladder.write(marked);
}
