// The code of a game by link, as docs/links.md gives it. Links live for years: never change it.
/** @import { Ply } from '../../../wasm/ply.js' */
/** @import { Side } from '../../../wasm/types.js' */
import { SIDES } from '../../board/geometry.js';
import { DistantState, SAYINGS } from '../../table/exchange.js';
import { CHECK_LENGTH, checkOf, DIGITS, fitName, NAME_BYTES, SERIALS, spell } from '../data/ids.js';

/** @typedef {{ serial: number, names: Record<Side, string>, messages: string[] }} SentGame all that a link carries */
/** @typedef {'damaged' | 'newer' | 'tooLong'} CodeFault */

const VERSION = 1;
const MOST_CHARACTERS = 20_000;
const MOST_MESSAGES = 10_000;

export class CodeError extends Error {
  /** @param {CodeFault} fault */
  constructor(fault) {
    super(`This code cannot be read: ${fault}`);
    this.fault = fault;
  }
}

/** @type {(first: Ply, sent: SentGame) => string} */
export function writeCode(first, { serial, names, messages }) {
  /** @type {[value: number, radix: number][]} */
  const fields = [[serial, SERIALS]];
  for (const side of SIDES) {
    const bytes = new TextEncoder().encode(fitName(names[side]));
    fields.push([bytes.length, NAME_BYTES + 1]);
    for (const byte of bytes) fields.push([byte, 256]);
  }
  let state = new DistantState(first);
  for (const message of messages) {
    const choices = [...SAYINGS, ...state.moves];
    fields.push([choices.indexOf(message) + 1, choices.length + 1]);
    state = state.after(message);
  }
  const number = fields.reduceRight(
    (sum, [value, radix]) => sum * BigInt(radix) + BigInt(value),
    0n,
  );
  const text = VERSION + spell(number);
  return text + checkOf(text);
}

/** @type {(first: Ply, digits: string) => SentGame} */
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
  /** @type {SentGame} */
  const sent = {
    serial: take(SERIALS),
    names: { white: takeName(), black: takeName() },
    messages: [],
  };
  for (let state = new DistantState(first); number > 0n;) {
    const choices = [...SAYINGS, ...state.moves];
    const message = choices[take(choices.length + 1) - 1];
    if (!state.allows(message)) throw new CodeError('damaged');
    if (sent.messages.push(message) > MOST_MESSAGES) throw new CodeError('tooLong');
    state = state.after(message);
  }
  return sent;
}

/**
 * Finds the code in a link, or in a message that holds one or its code. Throws a CodeError.
 * @type {(first: Ply, text: string) => SentGame}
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
