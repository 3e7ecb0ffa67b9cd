/** @import { Side } from '../../../wasm/types.js' */
/** @import { PlainGame } from '../../game/record-edit.js' */
import { newGameId } from '../storage/games.js';
import { record, recordsUnder } from '../storage/store.js';

/** @typedef {{ game: PlainGame, place: number[], side: Side }} Work */
/** @typedef {Work & { updated: number }} SavedWork */

/** Each analysis has a record of its own, so that opening another never costs one. */
const FOLDER = 'analysis.';

/** @param {unknown} value */
const isText = (value) => value === undefined || typeof value === 'string';

/** Whether the moves are legal is for the core to say. @type {(moves: PlainGame['moves']) => boolean} */
const soundMoves = (moves) =>
  moves.every(
    ({ text, setup, comment, commentBefore, nags = [], variations = [] }) =>
      [text, setup, comment, commentBefore].every(isText) &&
      nags.every(Number.isInteger) &&
      variations.every(soundMoves),
  );

/** @param {SavedWork} saved */
const valid = ({ updated, game, place }) =>
  Math.abs(updated) < 8e15 &&
  place.every(Number.isInteger) &&
  [game.fen, game.result, game.comment, ...Object.values(game.tags)].every(isText) &&
  soundMoves(game.moves);

/** @type {(id: string) => ReturnType<typeof record<SavedWork>>} */
export const draftRecord = (id) => record(FOLDER + id, { valid });

/** The saved analyses, the one changed last first. */
export const drafts = () =>
  recordsUnder(FOLDER)
    .flatMap((id) => {
      const saved = draftRecord(id).read();
      return saved ? [{ id, ...saved }] : [];
    })
    .sort((a, b) => b.updated - a.updated);

/** Where one analysis is saved. It takes no room until it is first changed. */
export class Draft {
  /** @param {{ id?: string, updated?: number }} [saved] */
  constructor({ id, updated } = {}) {
    this.id = id;
    this.updated = updated;
  }

  /** @param {Work} work */
  save(work) {
    // If another tab has written here meanwhile, both versions are kept.
    const ours = this.id && draftRecord(this.id).inspect().data?.updated === this.updated;
    const id = (this.id = (ours && this.id) || newGameId());
    this.updated = Math.max(Date.now(), (this.updated ?? 0) + 1);
    draftRecord(id).write({ ...work, updated: this.updated });
  }
}
