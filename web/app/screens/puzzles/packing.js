// The build packs the collection and the page unpacks it. Nothing is stored in this form.
/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Puzzle } from './collection.js' */
import { Ply } from '../../../../wasm/ply.js';
import { packBoard, packLine, unpackBoard, unpackLine } from '../../../model/packing.js';
import { GRADES } from './collection.js';

/**
 * One entry a puzzle in each list, as like things together compress best. A label is the grade, then the themes.
 * @typedef {{ labels: string[], boards: string[], lines: number[][] }} Packed
 */

/** Throws if the file has a problem. @type {(damier: Damier, pdn: string) => Packed} */
export function packPuzzles(damier, pdn) {
  /** @type {Packed} */
  const packed = { labels: [], boards: [], lines: [] };
  for (const { fen, moves, tags, problems } of damier.readPdn(pdn)) {
    if (problems.length > 0) throw new Error(`${fen}: ${problems[0].message}`);
    packed.labels.push(`${tags.Grade}${tags.Themes}`);
    packed.boards.push(packBoard(fen));
    packed.lines.push(packLine(Ply.first(damier.call, fen), moves));
  }
  return packed;
}

/** The puzzles of each grade. A solution is worked out when first asked for. @type {(damier: Damier, packed: Packed) => Puzzle[][]} */
export function unpackPuzzles(damier, { labels, boards, lines }) {
  /** @type {Puzzle[][]} */
  const grades = GRADES.map(() => []);
  for (const [at, label] of labels.entries()) {
    const [grade, themes, fen] = [Number(label[0]), label.slice(1), unpackBoard(boards[at])];
    /** @type {string[] | undefined} */
    let line;
    grades[grade - 1].push({
      fen,
      side: fen[0] === 'W' ? 'white' : 'black',
      themes: themes ? themes.split(' ') : [],
      grade,
      number: grades[grade - 1].length + 1,
      get line() {
        return (line ??= unpackLine(Ply.first(damier.call, fen), lines[at]));
      },
    });
  }
  return grades;
}
