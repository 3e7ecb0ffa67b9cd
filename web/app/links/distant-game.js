// The payload of a game by link.
/** @import { Ply } from '../../../wasm/ply.js' */
/** @import { SentGame } from '../../table/exchange.js' */
import { SIDES } from '../../board/geometry.js';
import { rankedMoves } from '../../model/packing.js';
import { DistantState, SAYINGS } from '../../table/exchange.js';
import { DIGITS, fitName, NAME_BYTES, SERIALS, spell } from '../data/ids.js';
import { findLink, LinkError, readEnvelope, writeLink } from './envelope.js';

const MOST_CHARACTERS = 20_000;
const MOST_MESSAGES = 10_000;

/** @param {DistantState} state */
const choicesIn = ({ ply }) => [...SAYINGS, ...rankedMoves(ply)];

/** @type {(first: Ply, sent: SentGame) => string} */
export function distantLink(first, { serial, names, messages }) {
  /** @type {[value: number, radix: number][]} */
  const fields = [[serial, SERIALS]];
  for (const side of SIDES) {
    const bytes = new TextEncoder().encode(fitName(names[side]));
    fields.push([bytes.length, NAME_BYTES + 1]);
    for (const byte of bytes) fields.push([byte, 256]);
  }
  let state = new DistantState(first);
  for (const message of messages) {
    const choices = choicesIn(state);
    fields.push([choices.indexOf(message) + 1, choices.length + 1]);
    state = state.after(message);
  }
  const number = fields.reduceRight(
    (sum, [value, radix]) => sum * BigInt(radix) + BigInt(value),
    0n,
  );
  return writeLink('g', spell(number));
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
    const choices = choicesIn(state);
    const message = choices[take(choices.length + 1) - 1];
    if (!state.allows(message)) throw new LinkError('damaged');
    if (sent.messages.push(message) > MOST_MESSAGES) throw new LinkError('too-large');
    state = state.after(message);
  }
  return sent;
}

/** Reads a link, or a message that holds one or its code. Throws a LinkError. @type {(first: Ply, text: string) => SentGame} */
export function readCode(first, text) {
  if (text.length > MOST_CHARACTERS) throw new LinkError('too-large');
  const params = findLink(text, 'friend')?.params ?? new URLSearchParams({ g: text.trim() });
  if (!params.has('g')) throw new LinkError('damaged');
  return unpack(first, readEnvelope('friend', params).payload);
}
