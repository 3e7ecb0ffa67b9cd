/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { PdnGame } from '../../../../wasm/types.js' */
/** @import { Selection } from '../../data/library/types.js' */
import { isUnreadable } from '../../../model/pdn-problems.js';
import { askLibrary } from '../../data/library/client.js';
import { fileAll } from '../library/filing.js';

/**
 * A few games of the library with their notes, less those of which nothing can be read.
 * @type {(damier: Damier, selection: Selection) => Promise<{ id: string, ply?: number, game: PdnGame }[]>}
 */
export async function gamesOf(damier, selection) {
  await fileAll();
  const games = [];
  for (const { id, ply } of await askLibrary('places', selection)) {
    const { text = '', variant } = (await askLibrary('game', id)) ?? {};
    const [game] = damier.readPdn(text, { variant });
    if (game && !isUnreadable(game)) games.push({ id, ply, game });
  }
  return games;
}
