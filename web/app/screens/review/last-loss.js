/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Side } from '../../../../wasm/types.js' */

/** @param {Ply | undefined} ply */
export const taken = (ply) => ply?.move?.captures.length ?? 0;

/**
 * The last run of captures in which a side lost a piece: the positions from the one before that
 * side's last free move. Empty if it has lost none.
 * @type {(line: Ply[], side: Side) => Ply[]}
 */
export function lastLoss(line, side) {
  let last = line.length - 1;
  while (last > 0 && !(line[last].side !== side && taken(line[last]))) last--;
  if (last === 0) return [];
  let first = last;
  while (line[first - 1].move && (line[first].side !== side || taken(line[first]))) first--;
  if (taken(line[last + 1])) last++;
  return line.slice(first - 1, last + 1);
}
