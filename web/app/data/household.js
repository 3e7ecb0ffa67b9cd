// Adding, changing, switching and deleting players.
/** @import { Player } from './player.js' */
import { keysUnder, StoreEntry } from './entry.js';
import { fileAll } from './library/filing.js';
import { databaseOf, dated } from './player.js';
import { everyPlayer, keepForTab, playerId, players, roster, ROSTER_KEY } from './players.js';
import { settings, settingsOf, tellWatchers } from './settings.js';
import { prefixOf } from './store.js';
import { storedIds } from './upkeep.js';

export const MOST_PLAYERS = 12;

/** @param {(all: Player[]) => Player[]} change */
function changePlayers(change) {
  roster.update((saved) => ({ ...saved, players: change(everyPlayer().map(dated)) }));
  tellWatchers();
}

/** @type {(id: string, fields: Partial<Player>) => void} */
export const changePlayer = (id, fields) =>
  changePlayers((all) => all.map((one) => (one.id === id ? { ...one, ...fields } : one)));

/** They start with the page as it is now, in the same language. @param {Pick<Player, 'name' | 'picture'>} fields */
export function addPlayer(fields) {
  changePlayers((all) => {
    const since = Math.max(Date.now(), ...all.map((one) => one.since + 1));
    const id = since.toString(36);
    const { language, theme, sound } = settings();
    settingsOf(id).write({ language, theme, sound });
    return [...all, { ...fields, id, since }];
  });
}

/** Opens the page anew for a player. @type {(id: string, address: string) => Promise<void>} */
export async function switchTo(id, address) {
  // Only its own player's page can file a game, and a backup has as PDN those that are filed.
  if (storedIds().length > 0) await fileAll().catch(console.warn);
  roster.write({ players: everyPlayer(), last: id });
  keepForTab(id);
  history.replaceState({ unsaved: history.state?.unsaved }, '', address);
  location.reload();
}

/** The last player cannot be deleted. @param {string} id */
export async function removePlayer(id) {
  const heir = players().find((one) => one.id !== id);
  if (!heir) return;
  changePlayer(id, { removed: Date.now() });
  if (id === playerId) await switchTo(heir.id, location.hash);
}

/** For good. The player leaves the list last, so that an erasure that is cut off is taken up again. @param {Player} player */
export function erasePlayer({ id }) {
  for (const key of keysUnder(prefixOf(id)))
    if (key !== ROSTER_KEY) new StoreEntry(key, () => true).remove();
  try {
    indexedDB.deleteDatabase(databaseOf(id));
  } catch {
    // A browser that refuses a database has none to delete.
  }
  changePlayers((all) => all.filter((one) => one.id !== id));
}
