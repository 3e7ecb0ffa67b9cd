/** @import { Damier } from '../../wasm/damier.js' */
/** @import { End, MoveInput, PdnGame, PdnInput, PdnMove, State } from '../../wasm/types.js' */
import { DamierError } from '../../wasm/error.js';
import { hasNotes, Ply } from '../../wasm/ply.js';
import { nestingAfter, opensVariation, variationOf, writeLine } from './lines.js';

/** @typedef {Omit<PdnGame, 'variant' | 'finalFen' | 'problems'>} PlainGame */
/** @typedef {'first' | 'previous' | 'next' | 'last' | 'above' | 'below'} Direction */
/** @typedef {readonly (MoveInput | PdnMove)[]} Moves */

const UNDO_STEPS = 100;

/** @type {(parent: Ply, moves: Moves) => void} */
function grow(parent, moves) {
  for (const [index, ply] of parent.follow(moves).entries()) {
    const move = moves[index];
    parent.children.push(ply);
    for (const variation of (hasNotes(move) && move.variations) || []) grow(parent, variation);
    parent = ply;
  }
}

/**
 * A game with its notes and variations, and a cursor in it. A refused change changes nothing.
 * Events: `step` when `goTo` moves the cursor, which setting `current` does in silence;
 * `edit`, whose detail is the ply whose notes or children changed.
 */
export class GameTree extends EventTarget {
  /** @type {End | undefined} how the players ended the main line */
  end;
  /** @type {State | undefined} */
  #ended;
  /** @type {Ply} on the main line, at its end or before it */
  #nearLast;
  /** @type {{ target: object, before: object, cursor: Ply, subject?: unknown, joined?: boolean }[]} */
  #past = [];
  #amending = false;

  /**
   * Throws the core's error if a position, a move or the ending is not legal.
   * @param {Damier} damier
   * @param {PdnInput & { end?: End, problems?: PdnGame['problems'] }} [game] as `pdn.read` gives it, or as `state` takes it
   */
  constructor(
    damier,
    { variant, tags, fen, moves = [], result = '*', comment = '', firstNumber, end, problems } = {},
  ) {
    super();
    this.damier = damier;
    this.tags = { ...tags };
    // A tag, so that the mark follows the game wherever it is stored or sent.
    if (problems?.some(({ severity }) => severity === 'error')) this.tags.Incomplete = 'true';
    this.result = result;
    this.root = Ply.first(damier.call, fen, firstNumber, variant);
    this.root.comment = comment;
    grow(this.root, moves);
    this.current = this.#nearLast = this.root;
    this.finish(end);
  }

  get mainLine() {
    return this.root.line();
  }

  /** The end of the main line. */
  get last() {
    while (this.#nearLast.children[0]) [this.#nearLast] = this.#nearLast.children;
    return this.#nearLast;
  }

  /** How the game stands at its end. */
  get state() {
    return this.#ended ?? this.last.state;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {Ply} ply */
  goTo(ply) {
    if (ply === this.current) return;
    this.current = ply;
    this.dispatchEvent(new Event('step'));
  }

  /** Where a step leads, if anywhere. `above` and `below` are other moves from the same position. @param {Direction} step */
  goal(step) {
    const { current } = this;
    const choices = current.parent?.children ?? [];
    const goals = {
      first: () => this.root,
      previous: () => current.parent,
      next: () => current.children.at(0),
      last: () => current.line().at(-1),
      above: () => choices[choices.indexOf(current) - 1],
      below: () => choices[choices.indexOf(current) + 1],
    };
    const goal = goals[step]();
    return goal && goal !== current ? goal : null;
  }

  /** @param {End} [end] none takes the ending back */
  finish(end) {
    this.#ended = end && this.last.endedBy(end);
    this.end = end;
  }

  /**
   * Puts plies that `follow` gave into the tree, going along those that are there already.
   * @param {Ply[]} plies
   * @param {boolean} [aside] the game itself does not grow: a variation repeats its last move instead
   * @returns {Ply[]} the same line, as it stands in the tree
   */
  add(plies, aside = false) {
    const end = aside && this.last;
    let parent = /** @type {Ply} */ (plies[0]?.parent);
    if (parent === end && parent.parent) {
      return this.add([...parent.parent.follow([parent.input]), ...plies], true).slice(1);
    }
    const known = [];
    for (const ply of plies) {
      const usable = (/** @type {Ply} */ child) => child !== end || ply === plies.at(-1);
      const twin = parent.children.find((child) => child.fen === ply.fen && usable(child));
      if (!twin) break;
      known.push((parent = twin));
    }
    const fresh = plies.slice(known.length);
    if (fresh.length === 0) return known;
    if (parent.children.length > 0) this.#checkNesting(parent, 1);
    for (const [index, ply] of fresh.entries()) {
      ply.parent = fresh[index - 1] ?? parent;
      ply.children = fresh.slice(index + 1, index + 2);
    }
    this.#change(parent, { children: [...parent.children, fresh[0]] });
    return [...known, ...fresh];
  }

  /** Swaps a ply's variation with the line that it branched from. @param {Ply} ply */
  promote(ply) {
    const first = variationOf(ply);
    if (!first?.parent) return;
    const { parent } = first;
    this.#checkNesting(parent, 1 + nestingAfter(parent.children[0]));
    this.#change(parent, { children: [first, ...parent.children.filter((one) => one !== first)] });
  }

  /** Deletes a move and all that follows it. @param {Ply} ply */
  remove(ply) {
    const { parent } = ply;
    if (!parent) return;
    this.#change(parent, { children: parent.children.filter((one) => one !== ply) });
    if (this.current.path(this.current.index - ply.index)[0] === ply) this.goTo(parent);
  }

  /**
   * @param {Ply} ply
   * @param {Partial<Pick<Ply, 'comment' | 'commentBefore' | 'nags' | 'seen'>>} notes
   * @param {unknown} [subject] changes in a row to one subject, as typing makes, are undone as one
   */
  annotate(ply, notes, subject) {
    this.#change(ply, notes, subject);
  }

  /** Sets some tags, of which the empty ones are removed, and the result. @type {(tags: Record<string, string>, result: string, subject?: unknown) => void} */
  setDetails(tags, result, subject) {
    const kept = Object.entries({ ...this.tags, ...tags }).filter(([name]) => tags[name] !== '');
    this.#change(this, { tags: Object.fromEntries(kept), result }, subject);
  }

  /** Makes changes that follow from the last one. Undo takes them all back at once. @type {<T>(change: () => T) => T} */
  amend(change) {
    this.#amending = true;
    try {
      return change();
    } finally {
      this.#amending = false;
    }
  }

  /** The result was that of a main line which the last change has replaced. */
  dropResult() {
    if (this.result === '*') return;
    this.amend(() => this.setDetails({ Termination: '', TerminationDetails: '' }, '*'));
  }

  undo() {
    const change = this.#past.pop();
    if (!change) return;
    this.#apply(change.target, change.before);
    if (change.joined) this.undo();
    else this.goTo(change.cursor);
  }

  /** @returns {PlainGame} for `pdn.write` and the store */
  toJSON() {
    const { fen, comment, children, number } = this.root;
    return {
      tags: { ...this.tags },
      fen,
      moves: writeLine(children[0]),
      result: this.result,
      ...(comment && { comment }),
      ...(number !== 1 && { firstNumber: number }),
    };
  }

  /** Refuses what could no longer be exported. @type {(ply: Ply, further: number) => void} */
  #checkNesting(ply, further) {
    if (ply.path().filter(opensVariation).length + further <= ply.limits.variationDepth) return;
    throw new DamierError({ code: 'too-large', message: 'the variations are nested too deeply' });
  }

  /** @type {(target: Record<string, any>, fields: object, subject?: unknown) => void} */
  #change(target, fields, subject) {
    const before = Object.fromEntries(Object.keys(fields).map((name) => [name, target[name]]));
    const latest = this.#past.at(-1);
    if (!subject || subject !== latest?.subject || target !== latest.target) {
      this.#past.push({ target, before, cursor: this.current, subject, joined: this.#amending });
    }
    if (this.#past.length > UNDO_STEPS) this.#past.shift();
    this.#apply(target, fields);
  }

  /** @type {(target: object, fields: { children?: Ply[] }) => void} */
  #apply(target, fields) {
    const ply = target instanceof Ply ? target : this.root;
    if (fields.children && ply.index < this.#nearLast.index) {
      [this.#nearLast] = this.#nearLast.path(this.#nearLast.index - ply.index);
    }
    Object.assign(target, fields);
    // Node 18, which runs this too, has no CustomEvent.
    this.dispatchEvent(Object.assign(new Event('edit'), { detail: ply }));
  }
}
