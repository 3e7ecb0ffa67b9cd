/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Words } from '../i18n/words.js' */
import { firstSide } from '../board/geometry.js';

/** The usual signs for numeric annotations. @type {Record<number, string>} */
export const SIGNS = {
  ...{ 1: '!', 2: '?', 3: '!!', 4: '??', 5: '!?', 6: '?!', 7: '□' },
  ...{ 10: '=', 13: '∞', 14: '+=', 15: '=+', 16: '±', 17: '∓', 18: '+−', 19: '−+' },
};

/** Whether an annotation says how good the move is. @param {number} nag */
export const isVerdict = (nag) => nag >= 1 && nag <= 6;

/** What programs put in a comment for each other, such as `[%clk 0:04:31]`. */
const COMMAND = /\[(?:%[^[\]]*|#)\]/g;

/**
 * A comment with other words. Clock times and other commands stay, unless the text gives them anew.
 * @type {(comment: string, text: string) => string}
 */
export function reworded(comment, text) {
  const commands = comment.match(COMMAND) ?? [];
  const kept = commands.filter((command) => !text.includes(command.split(/[\s\]]/)[0]));
  return [...kept, text.trim()].filter(Boolean).join(' ');
}

/** Annotations with another verdict (`!`, `?`…), or with 0 none. @type {(nags: number[], verdict: number) => number[]} */
export const withVerdict = (nags, verdict) =>
  [verdict || [], nags.filter((nag) => !isVerdict(nag))].flat();

/** The part of a comment that is meant to be read. @param {string} comment */
export const proseOf = (comment) => comment.replace(COMMAND, '').trim();

/** Files wrap their lines anywhere, so only a blank line starts a paragraph. @param {string} comment */
export const paragraphsOf = (comment) =>
  proseOf(comment)
    .split(/\n\s*\n/)
    .filter(Boolean);

/** The time left after a move, without a zero for the hours. @param {Ply} ply */
export function clockOf({ comment, side }) {
  // One time is the mover's; of two, as in `w0:04:31 B0:05:00`, a letter tells which is.
  const times = /\[%(?:clk|clock)\s([^\]]*)/i.exec(comment)?.[1] ?? '';
  return (
    new RegExp(`(?:^\\s*|${side[0]})(?:0+:(?=\\d+:))?(\\d[\\d:]*)`, 'i').exec(times)?.[1] ?? ''
  );
}

/** @param {Ply} ply */
export const signsOf = ({ nags }) =>
  nags.map((nag) => (isVerdict(nag) ? '' : ' ') + (SIGNS[nag] ?? `$${nag}`)).join('');

/** `12.` before the first side's move, `12…` before the other's. @param {Ply} ply */
export const numberOf = ({ number, side, variant }) =>
  `${number}${side === firstSide(variant) ? '.' : '…'}`;

/** A move with its number, to be named in a sentence. @param {Ply} ply */
export const nameOf = (ply) => `${numberOf(ply)}\u00a0${ply.move?.text ?? ''}`;

/** `1. 32-28 23x32 2. 37x17`, or with the second side to move `1… 19-23 2. 28x19`. @type {(moves: string[], start: Pick<Ply, 'turn'> & Partial<Pick<Ply, 'variant'>>, first?: number) => string} */
export const numbered = (moves, { turn, variant }, first = 1) =>
  moves
    .map((text, index) => {
      const count = index + Number(turn !== firstSide(variant));
      if (count % 2 === 0) return `${first + count / 2}.\u00a0${text}`;
      return index === 0 ? `${first}…\u00a0${text}` : text;
    })
    .join(' ');

/** The annotations of a move in words. @type {(ply: Ply, t: Words) => string[]} */
export const verdictsOf = ({ nags }, t) =>
  nags.flatMap((nag) => t.optional(`game.list.verdicts.${nag}`) || []);
