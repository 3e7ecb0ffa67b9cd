// The payload of a game by link.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Variant } from '../../../wasm/types.js' */
/** @import { SentGame } from '../../table/exchange.js' */
/** @import { Field } from './fields.js' */
import { isVariant, SIDES, variantField } from '../../board/geometry.js';
import { rankedMoves } from '../../model/packing.js';
import { GameTree } from '../../model/tree.js';
import { DistantState, SAYINGS } from '../../table/exchange.js';
import { fitName, NAME_BYTES, SERIALS } from '../data/ids.js';
import { findLink, LinkError, readEnvelope, writeLink } from './envelope.js';
import { FieldReader, packFields, textFields } from './fields.js';

const MOST_CHARACTERS = 20_000;
const MOST_MESSAGES = 10_000;
const VARIANT_BYTES = 31;

/** @param {DistantState} state */
const choicesIn = ({ ply }) => [...SAYINGS, ...rankedMoves(ply)];

/** @type {(damier: Damier, variant?: Variant) => DistantState} */
const firstState = (damier, variant) => new DistantState(new GameTree(damier, { variant }).root);

/** @type {(damier: Damier, sent: SentGame) => string} */
export function distantLink(damier, { serial, names, messages, ...sent }) {
  const { variant } = variantField(sent.variant);
  /** @type {Field[]} */
  const fields = [
    // The code may be sent alone, so it names its own variant.
    ...(variant ? textFields(variant, VARIANT_BYTES) : []),
    [serial, SERIALS],
    ...SIDES.flatMap((side) => textFields(fitName(names[side]), NAME_BYTES)),
  ];
  let state = firstState(damier, variant);
  for (const message of messages) {
    const choices = choicesIn(state);
    fields.push([choices.indexOf(message) + 1, choices.length + 1]);
    state = state.after(message);
  }
  return writeLink('g', packFields(fields), { variant });
}

/** @type {(damier: Damier, code: { payload: string, version: number }) => SentGame} */
function unpack(damier, { payload, version }) {
  const fields = new FieldReader(payload);
  const variant = version > 1 ? fields.takeText(VARIANT_BYTES) : undefined;
  if (variant !== undefined && !isVariant(variant)) throw new LinkError('variant', variant);
  const takeName = () => fitName(fields.takeText(NAME_BYTES));
  /** @type {SentGame} */
  const sent = {
    ...variantField(variant),
    serial: fields.take(SERIALS),
    names: { white: takeName(), black: takeName() },
    messages: [],
  };
  for (let state = firstState(damier, variant); fields.hasMore;) {
    const choices = choicesIn(state);
    const message = choices[fields.take(choices.length + 1) - 1];
    if (!state.allows(message)) throw new LinkError('damaged');
    if (sent.messages.push(message) > MOST_MESSAGES) throw new LinkError('too-large');
    state = state.after(message);
  }
  return sent;
}

/** Reads a link, or a message that holds one or its code. Throws a LinkError. @type {(damier: Damier, text: string) => SentGame} */
export function readCode(damier, text) {
  if (text.length > MOST_CHARACTERS) throw new LinkError('too-large');
  const params = findLink(text, 'friend')?.params ?? new URLSearchParams({ g: text.trim() });
  if (!params.has('g')) throw new LinkError('damaged');
  return unpack(damier, readEnvelope('friend', params));
}
