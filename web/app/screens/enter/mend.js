/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { GameTree } from '../../../model/tree.js' */
import { DamierError } from '../../../../wasm/error.js';
import { alternativesTo, writeLine } from '../../../model/lines.js';

/** The later moves of a line, as far as they can follow a ply. @type {(ply: Ply, old: Ply) => Ply[]} */
function carried(ply, old) {
  const later = writeLine(old.line()[ply.index - old.index + 1]);
  try {
    return ply.follow(later);
  } catch (error) {
    if (!(error instanceof DamierError)) throw error;
    return ply.follow(later.slice(0, error.index ?? 0));
  }
}

/**
 * A move entered in place of another corrects it: the later moves follow it as far as they are
 * legal. If some are not, the old line stays as a variation, so that nothing typed is lost, until
 * a further correction lets all the rest follow.
 * @param {GameTree} tree
 * @param {Ply} ply
 * @returns {number} how many plies could not follow
 */
export function mend(tree, ply) {
  const replaced = ply.parent?.children.slice(0, 1).find((first) => first !== ply);
  if (replaced) tree.promote(ply);
  if (ply.children.length > 0) return 0;
  const lines = ply.path().flatMap(alternativesTo);
  const tries = lines.map((old) => {
    const [plies, end] = [carried(ply, old), old.index + old.line().length - 1];
    return { old, plies, lost: end - ply.index - plies.length };
  });
  const [best] = tries
    .filter(({ old, plies, lost }) => old === replaced || (plies.length > 0 && lost === 0))
    .sort((a, b) => b.plies.length - a.plies.length);
  if (!best) return 0;
  tree.add(best.plies);
  if (best.lost === 0) tree.remove(best.old);
  return best.lost;
}
