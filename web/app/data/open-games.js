/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Entry } from './entry.js' */
import { isRunning } from './distant-games.js';
import { currentGameId } from './games.js';
import { playerId } from './players.js';
import { storeEntry } from './store.js';

/** Whether a game stays in the journal once it is filed, for a screen that opens on it. @type {(damier: Damier, entry: Entry<'game'>) => boolean} */
export function isOpen(damier, entry) {
  const { id, owner } = entry;
  const last = [storeEntry('current', owner).read(), storeEntry('studied', owner).read()];
  if (last.includes(id) || (owner === playerId && id === currentGameId())) return true;
  return isRunning(damier, entry.inspect().data ?? {});
}
