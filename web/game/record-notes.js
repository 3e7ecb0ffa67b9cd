/** @import { Language } from '../i18n/language.js' */
/** @import { RecordNode } from './record.js' */
import en from '../i18n/en/record.js';
import fr from '../i18n/fr/record.js';
import nl from '../i18n/nl/record.js';

export const RECORD_WORDS = { fr, en, nl };

/** The usual signs for numeric annotations. @type {Record<number, string>} */
export const SIGNS = {
  ...{ 1: '!', 2: '?', 3: '!!', 4: '??', 5: '!?', 6: '?!', 7: '□' },
  ...{ 10: '=', 13: '∞', 14: '+=', 15: '=+', 16: '±', 17: '∓', 18: '+−', 19: '−+' },
};

/** Whether an annotation says how good the move is. @param {number} nag */
export const isVerdict = (nag) => nag >= 1 && nag <= 6;

/** What programs put in a comment for each other, such as `[%clk 0:04:31]`. */
const COMMAND = /\[%[^[\]]*\]/g;

/** @type {(comment: string) => string[]} */
export const commandsOf = (comment) => comment.match(COMMAND) ?? [];

/** The part of a comment that is meant to be read. @param {string} comment */
export const proseOf = (comment) => comment.replace(COMMAND, '').trim();

/** The time left after a move, without a zero for the hours. @param {RecordNode} node */
export const clockOf = ({ comment }) =>
  /\[%clk\s+(?:0+:(?=\d+:))?(\d[\d:]*)/i.exec(comment)?.[1] ?? '';

/** @param {RecordNode} node */
export const signsOf = ({ nags }) =>
  nags.map((nag) => (isVerdict(nag) ? '' : ' ') + (SIGNS[nag] ?? `$${nag}`)).join('');

/** `12.` before White's move, `12…` before Black's. @param {RecordNode} node */
export const numberOf = ({ number, side }) => `${number}${side === 'white' ? '.' : '…'}`;

/** A move with its number, to be named in a sentence. @param {RecordNode} node */
export const nameOf = (node) => `${numberOf(node)}\u00a0${node.move?.text ?? ''}`;

/** The annotations of a move in words. @type {(node: RecordNode, language: Language) => string[]} */
export function verdictsOf({ nags }, language) {
  const verdicts = /** @type {Record<number, string>} */ (RECORD_WORDS[language].verdicts);
  return nags.flatMap((nag) => verdicts[nag] ?? []);
}

/** Who played, where and when; unknown values are left out. @param {Record<string, string>} tags */
export function describeTags(tags) {
  /** @param {string} name */
  const known = (name) =>
    (tags[name] ?? '').replace(/(\.\?\?){1,2}$/, '').replace(/^[?\s.-]*$/, '');
  const players = [known('White'), known('Black')];
  return {
    players: players.some(Boolean) ? players.map((name) => name || '?').join(' – ') : '',
    details: ['Event', 'Site', 'Date'].map(known).filter(Boolean).join(', '),
  };
}
