/** @import { MoveInput, PdnGame, PdnMove } from '../../wasm/types.js' */
/** @import { GameRecord, RecordNode } from './record.js' */
import { DamierError, unwrap } from '../../wasm/error.js';
import { commandsOf, isVerdict } from './record-notes.js';
import { createNode, lineFrom, pathTo } from './record.js';

/** @typedef {Omit<PdnGame, 'finalFen' | 'problems'>} PlainGame */

/** @param {GameRecord} record */
const edited = (record) => void record.dispatchEvent(new Event('edit'));

/** @param {RecordNode} node */
const opensVariation = (node) => node.parent !== null && node.parent.children[0] !== node;

/** The first move of the innermost variation that holds a node. @param {RecordNode} node */
export const variationOf = (node) => pathTo(node).filter(opensVariation).at(-1);

/** @type {(node: RecordNode) => number} how deep the variations after a node are nested */
function nestingAfter(node) {
  let deepest = 0;
  for (const { children } of lineFrom(node)) {
    for (const other of children.slice(1)) deepest = Math.max(deepest, 1 + nestingAfter(other));
  }
  return deepest;
}

/**
 * Undoes a change after which the record could no longer be exported.
 * @type {(record: GameRecord, plies: number, undo: () => void) => void}
 */
function keepWithinLimits(record, plies, undo) {
  const { limits } = unwrap(record.damier.call({ op: 'info' }));
  if (plies <= limits.plies && nestingAfter(record.root) <= limits.variationDepth) return;
  undo();
  throw new DamierError({ code: 'too-large', message: 'the record is too long or too deep' });
}

/**
 * Adds moves after a node, following those that are there already. Throws, and changes nothing,
 * if one is not legal.
 * @type {(record: GameRecord, from: RecordNode, moves: readonly MoveInput[]) => RecordNode[]}
 */
export function addLine(record, from, moves) {
  const reply = record.damier.call({ op: 'state', fen: from.fen, moves, history: true });
  /** @type {RecordNode | undefined} */
  let firstNew;
  let last = from;
  const line = (unwrap(reply).history ?? []).map((entry) => {
    const known = last.children.find(({ fen }) => fen === entry.fen);
    if (known) return (last = known);
    const node = createNode(last, entry);
    last.children.push(node);
    firstNew ??= node;
    return (last = node);
  });
  if (!firstNew) return line;
  keepWithinLimits(record, last.ply, () => firstNew?.parent?.children.pop());
  edited(record);
  return line;
}

/**
 * As `addLine`, but the game itself never grows: moves past its end go to a variation that
 * repeats its last move.
 * @type {typeof addLine}
 */
export function addAside(record, from, moves) {
  const end = record.mainLine.at(-1);
  const line = addLine(record, from, moves);
  const beyond = line.findIndex((node) => node.parent === end);
  if (!end?.parent || beyond < 0) return line;
  end.children = [];
  const choices = end.parent.children;
  let twin = choices.find((other) => other !== end && other.fen === end.fen);
  if (!twin)
    choices.push((twin = { ...end, children: [], comment: '', commentBefore: '', nags: [] }));
  const within = line.slice(0, beyond).map((node) => (node === end ? twin : node));
  const rest = addLine(record, twin, moves.slice(beyond));
  edited(record);
  return [...within, ...rest];
}

/**
 * Swaps a node's variation with the line that it branched from.
 * @type {(record: GameRecord, node: RecordNode) => void}
 */
export function promote(record, node) {
  const first = variationOf(node);
  if (!first?.parent) return;
  const { parent } = first;
  const before = parent.children;
  parent.children = [first, ...before.filter((other) => other !== first)];
  keepWithinLimits(record, 0, () => (parent.children = before));
  edited(record);
}

/**
 * Deletes a move and all that follows it.
 * @type {(record: GameRecord, node: RecordNode) => void}
 */
export function remove(record, node) {
  const { parent } = node;
  if (!parent) return;
  parent.children = parent.children.filter((other) => other !== node);
  if (pathTo(record.current).includes(node)) record.goTo(parent);
  edited(record);
}

/**
 * Replaces the words of a comment. Clock times and other commands stay, unless the text gives them anew.
 * @type {(record: GameRecord, node: RecordNode, text: string, which?: 'comment' | 'commentBefore') => void}
 */
export function setComment(record, node, text, which = 'comment') {
  const kept = commandsOf(node[which]).filter(
    (command) => !text.includes(command.split(/[\s\]]/)[0]),
  );
  node[which] = [...kept, text.trim()].filter(Boolean).join(' ');
  edited(record);
}

/**
 * Sets a move's verdict (`!`, `?`…), or clears it with 0.
 * @type {(record: GameRecord, node: RecordNode, nag: number) => void}
 */
export function setVerdict(record, node, nag) {
  node.nags = [...(nag ? [nag] : []), ...node.nags.filter((other) => !isVerdict(other))];
  edited(record);
}

/**
 * Sets some tags, of which the empty ones are removed, and the result.
 * @type {(record: GameRecord, tags: Record<string, string>, result: string) => void}
 */
export function setDetails(record, tags, result) {
  const kept = Object.entries({ ...record.tags, ...tags }).filter(([name]) => tags[name] !== '');
  record.tags = Object.fromEntries(kept);
  record.result = result;
  edited(record);
}

/** @type {(first: RecordNode | undefined) => PdnMove[]} */
function movesFrom(first) {
  return (first ? lineFrom(first) : []).map((node) => {
    const { move, fen, commentBefore, comment, nags } = node;
    const others = opensVariation(node) ? [] : (node.parent?.children.slice(1) ?? []);
    return {
      ...(move ? { text: move.text } : { setup: fen }),
      ...(commentBefore && { commentBefore }),
      ...(nags.length > 0 && { nags: [...nags] }),
      ...(comment && { comment }),
      ...(others.length > 0 && { variations: others.map(movesFrom) }),
    };
  });
}

/**
 * The record as plain data, for `pdn.write` and the store.
 * @type {(record: GameRecord) => PlainGame}
 */
export function toGame({ tags, root, result }) {
  const { fen, comment, children } = root;
  return {
    tags: { ...tags },
    fen,
    moves: movesFrom(children[0]),
    result,
    ...(comment && { comment }),
  };
}

/** A node's place, as the choice made at each ply. @param {RecordNode} node */
export const placeOf = (node) =>
  pathTo(node).flatMap((step) => (step.parent ? [step.parent.children.indexOf(step)] : []));

/**
 * The node at a place, or the last one on the way to it.
 * @type {(record: GameRecord, place: readonly number[]) => RecordNode}
 */
export function nodeAt({ root }, place) {
  let node = root;
  for (const choice of place) {
    if (!node.children[choice]) break;
    node = node.children[choice];
  }
  return node;
}
