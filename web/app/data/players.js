// Who plays on this device, and which of them is at this page.
/** @import { Player } from './player.js' */
import { keysUnder, StoreEntry } from './entry.js';
import { isPlayer, NEWCOMER } from './player.js';

export const ROSTER_KEY = 'damier.players';
const TAB_KEY = 'damier.player';

/** A deleted player can be brought back for so long. */
export const GRACE_DAYS = 7;

/** `last` is the one whom a new tab opens for. @type {StoreEntry<{ players: Player[], last?: string }>} */
export const roster = new StoreEntry(
  ROSTER_KEY,
  ({ players }) =>
    players.every(isPlayer) && players.some((/** @type {Player} */ one) => !one.removed),
);

/** Those whose list is unreadable have lost their names, but nothing else. */
function salvaged() {
  const ids = keysUnder('damier@').flatMap(
    (key) => /@([\da-z]{1,10})\.settings$/.exec(key)?.[1] ?? [],
  );
  return ids.map((id) => ({ ...NEWCOMER, id, since: parseInt(id, 36) }));
}

/** The deleted ones too. */
export const everyPlayer = () =>
  roster.read()?.players ?? [NEWCOMER, ...(roster.inspect().fault ? salvaged() : [])];

export const players = () => everyPlayer().filter(({ removed }) => !removed);

export const overduePlayers = () =>
  everyPlayer().filter(({ removed }) => removed && Date.now() - removed > GRACE_DAYS * 86_400_000);

/** @param {string} id */
export function keepForTab(id) {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then opens for whoever was chosen last, in any tab.
  }
}

function wantedByTab() {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

function choose() {
  const present = players().map(({ id }) => id);
  const id = [wantedByTab(), roster.read()?.last].find((one) => one && present.includes(one));
  keepForTab(id ?? present[0]);
  return id ?? present[0];
}

/** It holds for the life of the page, so that nothing in memory can pass from one player to another. */
export const playerId = choose();

export const currentPlayer = () => everyPlayer().find(({ id }) => id === playerId) ?? NEWCOMER;
