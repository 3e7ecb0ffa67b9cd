import { setCurrentGameId } from '../../data/games.js';
import { go } from '../../ui/router.js';

/** Leads on to a game's board. Back never returns to the link that brought it. @param {string} id */
export function play(id) {
  setCurrentGameId(id);
  go('play', { replace: true });
}
