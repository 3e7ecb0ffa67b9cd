// The code of a game by link, as docs/links.md gives it. Links live for years: never change it.
/** @import { Ply } from '../../../wasm/ply.js' */
/** @import { Side } from '../../../wasm/types.js' */
import { SIDES } from '../../board/geometry.js';
import { SAYINGS, Standing } from '../../table/exchange.js';

/** @typedef {{ serial: number, names: Record<Side, string>, messages: string[] }} Letter all that a link carries */
/** @typedef {'damaged' | 'newer' | 'tooLong'} CodeFault */

const VERSION = 1;
/** Letters and digits alone, which no messenger takes for markup or for the end of a sentence. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECK_LENGTH = 6;
export const SERIALS = 2 ** 40;
const NAME_BYTES = 40;
const MOST_CHARACTERS = 20_000;
const MOST_MESSAGES = 10_000;

export class CodeError extends Error {
  /** @param {CodeFault} fault */
  constructor(fault) {
    super(`This code cannot be read: ${fault}`);
    this.fault = fault;
  }
}

/** As much of a name as a link has room for, cut between characters. @param {string} name */
export function fitName(name) {
  const room = new Uint8Array(NAME_BYTES);
  const plain = name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ').trim();
  return new TextDecoder().decode(
    room.subarray(0, new TextEncoder().encodeInto(plain, room).written),
  );
}

/** @param {bigint} number */
function spell(number) {
  let text = '';
  for (; number > 0n; number /= 62n) text += DIGITS[Number(number % 62n)];
  return text;
}

/** FNV-1a. @param {string} text */
export function checkOf(text) {
  let hash = 0x811c9dc5;
  for (const digit of text) hash = Math.imul(hash ^ digit.charCodeAt(0), 0x01000193);
  return spell(BigInt(hash >>> 0)).padEnd(CHECK_LENGTH, '0');
}

/** @type {(first: Ply, letter: Letter) => string} */
export function writeCode(first, { serial, names, messages }) {
  /** @type {[value: number, radix: number][]} */
  const fields = [[serial, SERIALS]];
  for (const side of SIDES) {
    const bytes = new TextEncoder().encode(fitName(names[side]));
    fields.push([bytes.length, NAME_BYTES + 1]);
    for (const byte of bytes) fields.push([byte, 256]);
  }
  let standing = new Standing(first);
  for (const message of messages) {
    const choices = [...SAYINGS, ...standing.moves];
    fields.push([choices.indexOf(message) + 1, choices.length + 1]);
    standing = standing.after(message);
  }
  const number = fields.reduceRight(
    (sum, [value, radix]) => sum * BigInt(radix) + BigInt(value),
    0n,
  );
  const text = VERSION + spell(number);
  return text + checkOf(text);
}

/** @type {(first: Ply, digits: string) => Letter} */
function unpack(first, digits) {
  let number = [...digits].reduceRight(
    (sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)),
    0n,
  );
  /** @param {number} radix */
  const take = (radix) => {
    const value = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return value;
  };
  const takeName = () =>
    fitName(
      new TextDecoder().decode(Uint8Array.from({ length: take(NAME_BYTES + 1) }, () => take(256))),
    );
  /** @type {Letter} */
  const letter = {
    serial: take(SERIALS),
    names: { white: takeName(), black: takeName() },
    messages: [],
  };
  for (let standing = new Standing(first); number > 0n;) {
    const choices = [...SAYINGS, ...standing.moves];
    const message = choices[take(choices.length + 1) - 1];
    if (!standing.allows(message)) throw new CodeError('damaged');
    if (letter.messages.push(message) > MOST_MESSAGES) throw new CodeError('tooLong');
    standing = standing.after(message);
  }
  return letter;
}

/**
 * Finds the code in a link, or in a message that holds one or its code. Throws a CodeError.
 * @type {(first: Ply, text: string) => Letter}
 */
export function readCode(first, text) {
  if (text.length > MOST_CHARACTERS) throw new CodeError('tooLong');
  const visible = text.replace(/\p{Cf}/gu, '');
  // Mail programs break long lines, and quote them.
  const runs = [visible, visible.replace(/\s*\n[>\s]*/g, ''), visible.replace(/\s/g, '')].flatMap(
    (form) => form.match(/(?<![\dA-Za-z])\d[\dA-Za-z]{8,}/g) ?? [],
  );
  const code = runs.find((run) => run.endsWith(checkOf(run.slice(0, -CHECK_LENGTH))));
  const version = Number((code ?? /(?:^|[?&]g=)(\d)[\dA-Za-z]{8}/.exec(visible.trim())?.[1])?.[0]);
  if (version > VERSION) throw new CodeError('newer');
  if (!code || version !== VERSION) throw new CodeError('damaged');
  return unpack(first, code.slice(1, -CHECK_LENGTH));
}
