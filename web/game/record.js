/** @import { Damier } from '../../wasm/damier.js' */
/** @import { GameInput, HistoryEntry, Move, PdnGame, PdnMove, Side } from '../../wasm/types.js' */
import { unwrap } from '../../wasm/error.js';

/**
 * A position of a record, with the move or the setup that led to it.
 * @typedef {object} RecordNode
 * @property {RecordNode | null} parent
 * @property {RecordNode[]} children the first continues the line, the others are its variations
 * @property {string} fen
 * @property {Move | null} move null at the root and after a setup
 * @property {Side} side whose turn it was
 * @property {number} number of the move, as it is written
 * @property {number} ply
 * @property {string} comment at the root, the game's own
 * @property {string} commentBefore
 * @property {number[]} nags
 */

/** @typedef {'first' | 'previous' | 'next' | 'last' | 'above' | 'below'} Step */

/** @type {(node: { fen: string }) => Side} */
export const turnAt = ({ fen }) => (fen.startsWith('W') ? 'white' : 'black');

/** The nodes from the root to this one. @param {RecordNode} node */
export function pathTo(node) {
  const path = [node];
  while (node.parent) path.push((node = node.parent));
  return path.reverse();
}

/** This node and the main continuation after it. @param {RecordNode} node */
export function lineFrom(node) {
  const line = [node];
  while (node.children[0]) line.push((node = node.children[0]));
  return line;
}

/** Well past the longest draw count: older moves change nothing, and would slow a huge game. */
const TELLING_PLIES = 200;

/** What the core needs of the game up to a node. @type {(node: RecordNode) => GameInput} */
export function gameUpTo(node) {
  const [first, ...played] = pathTo(node).slice(-1 - TELLING_PLIES);
  return { fen: first.fen, moves: played.map(({ move, fen }) => move?.text ?? { setup: fen }) };
}

/**
 * A node that knows its parent, but is not yet among its children.
 * @type {(parent: RecordNode | null, entry: HistoryEntry, notes?: PdnMove) => RecordNode}
 */
export function createNode(parent, { fen, ...move }, notes = {}) {
  const side = turnAt(parent ?? { fen });
  const newRound = parent?.side === 'black' && side === 'white';
  return {
    parent,
    children: [],
    fen,
    move: 'setup' in move ? null : move,
    side,
    number: (parent?.number ?? 1) + Number(newRound),
    ply: parent ? parent.ply + 1 : 0,
    comment: notes.comment ?? '',
    commentBefore: notes.commentBefore ?? '',
    nags: [...(notes.nags ?? [])],
  };
}

/** @type {(damier: Damier, parent: RecordNode, moves: PdnMove[]) => void} */
function grow(damier, parent, moves) {
  const played = moves.map(({ text = '', setup }) => (setup ? { setup } : text));
  const reply = damier.call({ op: 'state', fen: parent.fen, moves: played, history: true });
  for (const [index, entry] of (unwrap(reply).history ?? []).entries()) {
    const node = createNode(parent, entry, moves[index]);
    parent.children.push(node);
    for (const variation of moves[index].variations ?? []) grow(damier, parent, variation);
    parent = node;
  }
}

/** A game with its notes and variations, and a place in it. Events: `step`, `edit`. */
export class GameRecord extends EventTarget {
  /**
   * Throws the core's error if a position or a move is not legal.
   * @param {Damier} damier
   * @param {Partial<PdnGame>} game as `pdn.read` gives it
   */
  constructor(damier, { tags = {}, fen, moves = [], result = '*', comment }) {
    super();
    this.damier = damier;
    this.tags = { ...tags };
    this.result = result;
    const start = unwrap(damier.call({ op: 'state', fen })).fen;
    this.root = createNode(null, { setup: start, fen: start }, { comment });
    grow(damier, this.root, moves);
    this.current = this.root;
  }

  get mainLine() {
    return lineFrom(this.root);
  }

  /** @param {RecordNode} node */
  goTo(node) {
    if (node === this.current) return;
    this.current = node;
    this.dispatchEvent(new Event('step'));
  }

  /** @param {number} ply of the main line; past its end, the end */
  goToPly(ply) {
    const line = this.mainLine;
    this.goTo(line[Math.max(0, ply)] ?? line[line.length - 1]);
  }

  /**
   * Where a step leads, if anywhere. `above` and `below` are other moves from the same position.
   * @param {Step} step
   */
  goal(step) {
    const { current } = this;
    const choices = current.parent?.children ?? [];
    const goals = {
      first: () => this.root,
      previous: () => current.parent,
      next: () => current.children.at(0),
      last: () => lineFrom(current).at(-1),
      above: () => choices[choices.indexOf(current) - 1],
      below: () => choices[choices.indexOf(current) + 1],
    };
    const goal = goals[step]();
    return goal && goal !== current ? goal : null;
  }

  /** @param {Step} step */
  step(step) {
    this.goTo(this.goal(step) ?? this.current);
  }
}
