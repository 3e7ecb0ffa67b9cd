/** @import { SavedGame } from '../../data/games.js' */
import {
  gameEntry,
  isDeleted,
  markDeleted,
  newGameId,
  setCurrentGameId,
} from '../../data/games.js';
import { upkeepSoon } from '../../data/upkeep.js';

/** From this many plies on, a game is worth asking the browser to keep. */
const PRECIOUS_PLIES = 10;

/** Where one game is saved. It never writes over what another tab has put there. */
export class Slot {
  /** The entry as this tab last read or wrote it. @type {string | undefined} */
  #seen;

  constructor(id = newGameId()) {
    this.id = id;
  }

  get #entry() {
    return gameEntry(this.id);
  }

  /** Whether another tab has changed the game since this one last read or wrote it. */
  get changedElsewhere() {
    const { text } = this.#entry.inspect();
    return text !== undefined && text !== this.#seen;
  }

  read() {
    upkeepSoon();
    this.#seen = this.#entry.inspect().text;
    return this.#entry.read();
  }

  /**
   * @param {SavedGame} saved
   * @returns {boolean} false if another tab had played otherwise, and this became a game of its own
   */
  write(saved) {
    const { moves, end } = saved.game;
    // A game deleted in another tab comes back if it is played on, but not for its clock.
    if (
      isDeleted(this.id) &&
      this.#entry.parse(this.#seen).data?.game.moves.length === moves.length
    )
      return true;
    markDeleted([this.id], false);
    const forked =
      this.changedElsewhere &&
      JSON.stringify(this.#entry.inspect().data?.game) !== JSON.stringify(saved.game);
    if (forked) this.id = newGameId();
    // The time makes every write a change, which is how other tabs learn that this one plays.
    this.#entry.write({ ...saved, updated: Date.now() });
    this.#seen = this.#entry.inspect().text;
    setCurrentGameId(this.id);
    upkeepSoon({ precious: moves.length >= (end ? 1 : PRECIOUS_PLIES) });
    return !forked;
  }

  /** A game without a move is only kept while it is the current one. */
  discardIfEmpty() {
    if (this.#entry.inspect().data?.game.moves.length === 0) this.#entry.remove();
  }
}
