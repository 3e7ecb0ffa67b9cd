// Unpacks what ci/web/puzzles.js has packed. Nothing is stored in this form.
/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Variant } from '../../../../wasm/types.js' */
/** @import { Collection, Puzzle } from './collection.js' */
import { Ply } from '../../../../wasm/ply.js';
import { unpackBoard, unpackLine } from '../../../model/packing.js';
import { GRADES } from './collection.js';

/**
 * One entry a puzzle in each list, as like things together compress best. A label is the grade, then the themes.
 * @typedef {{ labels: string[], boards: string[], lines: number[][] }} Packed
 */

/** A solution is worked out when first asked for. @type {(damier: Damier, variant: Variant, packed: Packed) => Collection} */
export function unpackPuzzles(damier, variant, { labels, boards, lines }) {
  /** @type {Puzzle[][]} */
  const grades = GRADES.map(() => []);
  for (const [at, label] of labels.entries()) {
    const [grade, themes, fen] = [
      Number(label[0]),
      label.slice(1),
      unpackBoard(boards[at], variant),
    ];
    /** @type {string[] | undefined} */
    let line;
    grades[grade - 1].push({
      variant,
      fen,
      side: fen[0] === 'W' ? 'white' : 'black',
      themes: themes ? themes.split(' ') : [],
      grade,
      number: grades[grade - 1].length + 1,
      get line() {
        return (line ??= unpackLine(Ply.first(damier.call, fen, 1, variant), lines[at]));
      },
    });
  }
  return { variant, grades };
}
