// Each game opens on the screen that suits it.
/** @import { Filter, Listed } from '../../data/library/types.js' */
import { readCard } from '../../../../wasm/archive.js';
import { setCurrentGameId } from '../../data/games.js';
import { takeOut } from '../../data/library/filing.js';
import { storeEntry } from '../../data/store.js';
import { go } from '../../ui/router.js';
import { playedOf } from './names.js';

/** @param {Pick<Listed, 'id' | 'card' | 'played'>} game */
export const isBeingPlayed = (game) =>
  Boolean(playedOf(game)) && readCard(game.card).result === '*';

/**
 * @param {Listed} game
 * @param {{ screen: string, filter: Filter }} [list] that it was chosen from
 */
export async function openGame(game, list) {
  const { id, ply, collection, worked, played } = game;
  if (isBeingPlayed(game)) {
    setCurrentGameId(id);
    await takeOut([id]);
    go('play');
  } else if (collection === 'analyses' && worked && !played) {
    go('analysis', { handover: { id, ply } });
  } else {
    go('games', { handover: { id, ply, list } });
  }
}

/** Whether the opening tree is on show beside the analysis, and of which games. @type {ReturnType<typeof storeEntry<{ open: boolean, filter: Filter }>>} */
export const openingsChoice = storeEntry('openings', {
  valid: ({ open, filter }) =>
    typeof open === 'boolean' && Object.values(filter).every((value) => typeof value === 'string'),
});
