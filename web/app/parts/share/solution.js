// What solves a position that is shared as a puzzle. The rest of a game does not: it is only what was played.
/** @import { GameTree } from '../../../model/tree.js' */
import { Ply } from '../../../../wasm/ply.js';

/** @param {GameTree} tree */
export const isSetUp = ({ root, damier }) =>
  root.fen !== Ply.first(damier.call, undefined, 1, root.variant).fen;

/** Whether a game begins from a position that was set up, and nobody is said to have played it. @param {GameTree} tree */
export const isComposed = (tree) =>
  isSetUp(tree) && [tree.tags.White, tree.tags.Black].some((name) => !name || name === '?');

/** The line entered from the position at the cursor, if that is a composed one. @param {GameTree} tree */
export function composedSolution(tree) {
  const sequel = tree.current.line().slice(1);
  if (!isComposed(tree) || !sequel.every(({ move }) => move)) return '';
  return sequel.map(({ move }) => move?.text).join(' ');
}
