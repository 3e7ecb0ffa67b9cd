import { load } from '../../../../wasm/damier.js';
import { createQueue } from '../../../../wasm/queue.js';
import { fileGames } from '../../data/filing.js';
import { everyPlayer, playerId } from '../../data/players.js';
import { needWords } from '../../ui/words.js';
import { writePdn } from '../played/export.js';

/** Filing and deleting take turns, or one would bring back what the other has removed. */
export const inTurn = createQueue();

/** Brings a player's library up to date with their journal. The PDN names its players in the page's words. */
export const fileAll = (owner = playerId) =>
  inTurn(async () => {
    const [damier] = await Promise.all([load(), needWords('play')]);
    const player = everyPlayer().find(({ id }) => id === owner);
    return fileGames(damier, owner, (record) => writePdn(damier, record, player).text);
  });
