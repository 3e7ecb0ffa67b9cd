// Who plays on this device, and which of them is at this page.
import { Entry } from './entry.js';
import { forThisTab, keysUnder } from './local.js';
import { FIRST_PLAYER, NEWCOMER } from './player.js';

export const TAB_KEY = 'damier.player';

/** It serves the whole device. */
export const roster = new Entry('players', FIRST_PLAYER);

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

const present = players().map(({ id }) => id);
const wanted = forThisTab(TAB_KEY);

/** It holds for the life of the page, so that nothing in memory can pass from one player to another. */
export const playerId =
  [wanted, roster.read()?.last].find((id) => id && present.includes(id)) ?? present[0];
forThisTab(TAB_KEY, playerId);

/** This tab was the page of a player who has been deleted since. */
export const isInherited = wanted !== undefined && wanted !== playerId;

export const currentPlayer = () => everyPlayer().find(({ id }) => id === playerId) ?? NEWCOMER;
