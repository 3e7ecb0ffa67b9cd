// What a player is. The library's worker needs this too, and has no store.

/**
 * @typedef {object} Player
 * @property {string} id names their part of this device's store
 * @property {number} since when they were made, which tells them on any device; 0 for the player of
 *   a device that has never listed any
 * @property {string} name may be empty
 * @property {string} picture
 * @property {number} [removed] when they were deleted; all that is theirs stays until they are erased
 */

export const FIRST_PLAYER = 'first';
/** As much as a game by link can carry. */
export const NAME_LENGTH = 20;

/** @type {Player} */
export const NEWCOMER = { id: FIRST_PLAYER, since: 0, name: '', picture: 'sun' };

/** @param {Player} player */
export const isPlayer = ({ id, since, name, picture, removed = 0 }) =>
  [id, name, picture].every((text) => typeof text === 'string') &&
  /^\w+$/.test(id) &&
  [since, removed].every((time) => Number.isSafeInteger(time) && time >= 0);

/** @type {(a: string, b: string) => boolean} */
export const isSameName = (a, b) => a.localeCompare(b, 'en', { sensitivity: 'base' }) === 0;

/** The first player has the names that were in use before there were players. @param {string} id */
export const databaseOf = (id) => (id === FIRST_PLAYER ? 'damier' : `damier@${id}`);

/** What the keys of a player's entries begin with. @param {string} id */
export const prefixOf = (id) => `${databaseOf(id)}.`;

/** One who comes back to find their name taken gets a number after it. @type {(players: Player[], player: Player) => Player} */
export function broughtBack(players, { removed, ...player }) {
  const isTaken = (/** @type {string} */ name) =>
    name &&
    players.some((one) => !one.removed && one.id !== player.id && isSameName(one.name, name));
  let { name } = player;
  for (let number = 2; removed && isTaken(name); number++) name = `${player.name} ${number}`;
  return { ...player, name };
}

/** A player as they are listed. @type {(player: Player) => Player} */
export const dated = (player) => ({ ...player, since: player.since || Date.now() });
