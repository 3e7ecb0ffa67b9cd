/** @import { Side } from '../../../wasm/types.js' */
/** @import { Evaluation } from '../../model/review/evaluate.js' */
/** @import { PlainGame } from '../../model/tree.js' */
import { entriesUnder, storeEntry } from './store.js';

/** @typedef {{ of: string, evaluations: Evaluation[], status: 'running' | 'stopped' | 'done' }} SavedReview `of`: the moves reviewed */
/**
 * @typedef {object} SavedNotes
 * @property {PlainGame} game
 * @property {number[]} place
 * @property {Side} side
 * @property {SavedReview} [review]
 * @property {number} updated
 * @property {boolean} [entered] from a score sheet
 * @property {{ at: number, after?: number }} [begun] when this entry was first written, and the
 *   `updated` of the notes that it went on from: the library tells by these whether it has others
 */

/** Each annotated game has an entry of its own; that of a played game has the game's id. */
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

/** @param {SavedNotes} saved */
const valid = ({ updated, game, place }) =>
  Math.abs(updated) < 8e15 &&
  place.every(Number.isInteger) &&
  [game.fen, game.result, game.comment, ...Object.values(game.tags)].every(isText) &&
  soundMoves(game.moves);

/** @type {(id: string) => ReturnType<typeof storeEntry<SavedNotes>>} */
export const notesEntry = (id) => storeEntry(FOLDER + id, { valid });

export const notesIds = () => entriesUnder(FOLDER);

/** Those in the store, the one changed last first. */
export const allNotes = () =>
  notesIds()
    .flatMap((id) => {
      const saved = notesEntry(id).read();
      return saved ? [{ id, ...saved }] : [];
    })
    .sort((a, b) => b.updated - a.updated);
