/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { PdnGame } from '../../../wasm/types.js' */
/** @import { PlainGame } from '../../game/record-edit.js' */
import { nodeAt, placeOf, toGame } from '../../game/record-edit.js';
import { GameRecord } from '../../game/record.js';

const UNDO_STEPS = 100;

/** @typedef {{ game?: Partial<PdnGame>, place?: number[], ply?: number }} Opening */

/**
 * A game as another screen hands it over: at `place`, or at `ply`, or else at its end.
 * @type {(damier: Damier, opening: Opening) => GameRecord}
 */
export function openRecord(damier, { game = {}, place, ply = Infinity }) {
  const record = new GameRecord(damier, game);
  if (place) record.goTo(nodeAt(record, place));
  else record.goToPly(ply);
  return record;
}

/** A record being edited, with the states to go back to. */
export class Session {
  /** @type {{ game: PlainGame, place: number[], subject?: unknown }[]} */
  #past = [];

  /** @param {GameRecord} record */
  constructor(record) {
    this.record = record;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get work() {
    return { game: toGame(this.record), place: placeOf(this.record.current) };
  }

  /**
   * @template T
   * @param {(record: GameRecord) => T} change
   * @param {unknown} [subject] changes in a row to one subject, as typing makes, are undone as one
   */
  edit(change, subject) {
    const before = this.work;
    let changed = false;
    const note = () => (changed = true);
    this.record.addEventListener('edit', note);
    try {
      return change(this.record);
    } finally {
      this.record.removeEventListener('edit', note);
      const goesOn = subject !== undefined && subject === this.#past.at(-1)?.subject;
      if (changed && !goesOn)
        this.#past = [...this.#past, { ...before, subject }].slice(-UNDO_STEPS);
    }
  }

  /** `record` is another object afterwards. */
  undo() {
    const earlier = this.#past.pop();
    if (earlier) this.record = openRecord(this.record.damier, earlier);
  }
}
