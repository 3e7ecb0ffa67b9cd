// Which player of this device each player of a backup is.
/** @import { Player } from '../../player.js' */
import { broughtBack, FIRST_PLAYER, isSameName } from '../../player.js';

/**
 * @typedef {object} Household
 * @property {Player[]} players of this device, the deleted ones too
 * @property {string} current the id of the one who restores
 * @property {boolean} vacant nobody has done anything here yet
 */

/**
 * Someone who is not known here becomes a new player: two people's games must never be mixed.
 * @type {(guests: Player[], household: Household) => { players: Player[], owners: string[] }} `owners`: an id for each guest
 */
export function matchPlayers(guests, { players: present, current, vacant }) {
  if (guests.length === 1 && !guests[0].since) return { players: present, owners: [current] };
  const players = vacant ? [{ ...guests[0], id: FIRST_PLAYER }] : [...present];
  const invited = new Set(guests.map(({ since }) => since));
  /** @type {string[]} */
  const owners = [];
  for (const guest of guests) {
    const namesakes = players.filter(
      ({ id, since, name, removed }) =>
        name &&
        isSameName(name, guest.name) &&
        !removed &&
        !owners.includes(id) &&
        !invited.has(since),
    );
    const known = players.find(({ since }) => since === guest.since) ?? namesakes.at(0);
    const player = broughtBack(players, known ?? { ...guest, id: guest.since.toString(36) });
    players[known ? players.indexOf(known) : players.length] = player;
    owners.push(player.id);
  }
  return { players, owners };
}
