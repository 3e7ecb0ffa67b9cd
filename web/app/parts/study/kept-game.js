/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { PdnInput, Side } from '../../../../wasm/types.js' */
/** @import { SavedReview } from '../../data/notes.js' */
/** @import { Handover } from '../../ui/router.js' */
import { placeOf, plyAt, variationOf } from '../../../model/lines.js';
import { GameTree } from '../../../model/tree.js';
import { isDeleted, markDeleted, newGameId } from '../../data/games.js';
import { notesEntry } from '../../data/notes.js';
import { upkeepSoon } from '../../data/upkeep.js';

/** Edits that follow each other closely, as typing makes, are written together. */
const WRITE_MS = 400;

/** The game that was open last, which keeps its undo steps from one screen to the next. @type {KeptGame | undefined} */
let latest;

export const latestKept = () => (isDeleted(latest?.id) ? undefined : latest);

/**
 * A game at rest, with its notes and its review: one and the same whichever screen shows it.
 * It takes no room in the store until it is first changed.
 */
export class KeptGame {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #unsaved = false;

  /**
   * Throws the core's error if the game is not a legal one.
   * @param {Damier} damier
   * @param {Handover} visit
   */
  constructor(damier, { id, game, played, place, ply, side, review, updated, entered }) {
    const saved = id ? notesEntry(id).read() : undefined;
    const again =
      saved && latest?.id === id && latest?.updated === saved.updated ? latest : undefined;
    /** @type {GameTree} */
    const tree = again?.tree ?? new GameTree(damier, saved?.game ?? game);
    this.tree = tree;
    this.id = id;
    this.updated = saved?.updated;
    /** @type {Side} at the bottom of the board */
    this.side = (side ?? saved?.side) === 'black' ? 'black' : 'white';
    /** @type {boolean | undefined} from a score sheet */
    this.entered = entered ?? saved?.entered;
    /** @type {SavedReview | undefined} */
    this.review = review ?? saved?.review;
    // The store is written before the history entry, so it is the newer where they differ.
    const newest = saved && place && updated !== saved.updated ? saved.place : place;
    tree.goTo(newest ? plyAt(tree.root, newest) : (tree.mainLine[ply ?? -1] ?? tree.last));
    if (saved && played && game) catchUp(tree, game);
  }

  /** @returns {Handover & { game: import('../../../model/tree.js').PlainGame, place: number[] }} */
  get handover() {
    this.flush();
    const { id, side, review, updated, tree } = this;
    return { id, game: tree.toJSON(), place: placeOf(tree.current), side, review, updated };
  }

  /** Saves each edit until the signal. @type {(signal: AbortSignal) => void} */
  follow(signal) {
    latest = this;
    this.tree.addEventListener('edit', () => this.save(), { signal });
    signal.addEventListener('abort', () => this.flush());
    addEventListener('pagehide', () => this.flush(), { signal });
    document.addEventListener('visibilitychange', () => this.flush(), { signal });
  }

  save() {
    this.#unsaved = true;
    if (this.#timer) return;
    // After the step that follows a new move, so that the place is saved with it.
    queueMicrotask(() => this.flush());
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#unsaved) this.save();
    }, WRITE_MS);
  }

  flush() {
    if (!this.#unsaved) return;
    this.#unsaved = false;
    const there = this.id ? notesEntry(this.id).inspect().data : undefined;
    // If another tab has written here meanwhile, both versions are kept.
    const ours = there?.updated === this.updated ? there : undefined;
    const id = (this.id = (ours === there && this.id) || newGameId());
    const updated = Math.max(Date.now(), (this.updated ?? 0) + 1);
    const begun = ours ? ours.begun : { at: updated, after: this.updated };
    this.updated = updated;
    const { game, place } = this.handover;
    const { side, review, entered } = this;
    notesEntry(id).write({ ...ours, game, place, side, review, entered, begun, updated });
    markDeleted([id], false);
    upkeepSoon({ precious: true });
  }
}

/** A played game with the notes that were made on it. @type {(damier: Damier, id: string, played: PdnInput) => PdnInput} */
export function withNotes(damier, id, played) {
  const saved = notesEntry(id).read();
  if (!saved) return played;
  const tree = new GameTree(damier, saved.game);
  catchUp(tree, played);
  return tree.toJSON();
}

/** A played game may have gone on, or back, since its notes were made. @type {(tree: GameTree, played: PdnInput) => void} */
function catchUp(tree, { moves = [], result = '*', tags }) {
  const last = tree.add(tree.root.follow(moves)).at(-1) ?? tree.root;
  while (variationOf(last)) tree.promote(last);
  if (result !== tree.result) tree.setDetails({ Termination: tags?.Termination ?? '' }, result);
  tree.goTo(last);
}
