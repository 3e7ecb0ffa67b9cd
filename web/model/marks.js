// What an author draws on a position, or asks a diagram of, is kept in its comment.
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Colour } from '../board/marks.js' */
/** @import { GameTree } from './tree.js' */
import { isMark, pathOf, splitMarks } from '../board/marks.js';

const MARKS = /\[%c[as]l\s([^[\]]*)\]/gi;
/** The second is what chess programs write. */
const DIAGRAM = /\[%diagram\]|\[#\]/gi;

/** @type {(...parts: string[]) => string} */
const joined = (...parts) =>
  parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' ');

/** @type {(comment: string, variant?: Ply['variant']) => string[]} */
export const marksIn = (comment, variant) =>
  splitMarks([...comment.matchAll(MARKS)].map(([, list]) => list).join()).filter((mark) =>
    isMark(mark, variant),
  );

/** What is written just before the next move speaks of this position too. @param {Ply} ply */
export const marksOf = ({ comment, children, variant }) =>
  marksIn(comment + (children[0]?.commentBefore ?? ''), variant);

/** A comment with these marks in place of its own. @type {(comment: string, marks: readonly string[]) => string} */
export function withMarks(comment, marks) {
  const commands = ['csl', 'cal'].map((name, index) => {
    const list = marks.filter((mark) => mark.length === 3 + 2 * index);
    return list.length > 0 ? `[%${name} ${list}]` : '';
  });
  return joined(comment.replace(MARKS, ''), commands.join(''));
}

/** @type {(tree: GameTree, marks: readonly string[]) => void} on the position at the cursor */
export function setMarks(tree, marks) {
  const ply = tree.current;
  const [next] = ply.children;
  if (next && marksIn(next.commentBefore).length > 0)
    tree.annotate(next, { commentBefore: withMarks(next.commentBefore, []) });
  tree.annotate(ply, { comment: withMarks(ply.comment, marks) });
}

/** A ring, or an arrow if the squares differ. @type {(colour: Colour, from: number, to: number) => string} */
export const markOf = (colour, from, to) =>
  colour + [...new Set([from, to])].map((square) => String(square).padStart(2, '0')).join('');

/** Drawn again, a mark is rubbed out; in another colour, it takes that colour. @type {(marks: readonly string[], mark: string) => string[]} */
export function toggled(marks, mark) {
  const others = marks.filter((other) => String(pathOf(other)) !== String(pathOf(mark)));
  return marks.includes(mark) ? others : [...others, mark];
}

/** @param {Ply} ply */
export const asksForDiagram = ({ comment }) => comment.search(DIAGRAM) >= 0;

/** @type {(comment: string, wanted: boolean) => string} */
export const withDiagram = (comment, wanted) =>
  joined(comment.replace(DIAGRAM, ''), wanted ? '[%diagram]' : '');
