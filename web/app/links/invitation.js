// The invitation to a live game.
/** @import { Options } from '../data/kinds/game.js' */
/** @import { LiveGame } from '../data/live-games.js' */
/** @import { Field } from './fields.js' */
import { opposite, SIDES, USUAL, variantField } from '../../board/geometry.js';
import { NOBODY } from '../data/distant-games.js';
import { CHECK_LENGTH, checkOf, fitName, NAME_BYTES, SERIALS } from '../data/ids.js';
import { RELAY_BYTES, relayUrl } from '../data/live-games.js';
import { LinkError, readEnvelope, writeLink } from './envelope.js';
import { FieldReader, packFields, textFields } from './fields.js';

/**
 * @typedef {object} Invitation
 * @property {number} serial
 * @property {string} secret
 * @property {string} relay
 * @property {Pick<Options, 'variant' | 'side' | 'names' | 'minutes' | 'increment'>} options as the guest has them
 */

const SECRET_DIGITS = 32;
const CLOCK_RADIX = 1001;

/** With the variant in its check, it cannot pass for the code of a game by link either. @type {(variant: string, digits: string) => string} */
const checked = (variant, digits) => digits + checkOf(variant + digits);

/** @param {LiveGame} game the host's */
export function invitationLink({ options, link: { serial, live } }) {
  const { variant = USUAL, side, names = NOBODY, minutes, increment } = options;
  const digits = packFields([
    [serial, SERIALS],
    ...[...live.secret].map((digit) => /** @type {Field} */ ([parseInt(digit, 16), 16])),
    [SIDES.indexOf(side), 2],
    [minutes, CLOCK_RADIX],
    [increment, CLOCK_RADIX],
    ...textFields(fitName(names[side]), NAME_BYTES),
    ...textFields(live.relay, RELAY_BYTES),
  ]);
  return writeLink('join', checked(variant, digits), { variant });
}

/** Throws a LinkError. @type {(params: URLSearchParams) => Invitation} */
export function readInvitation(params) {
  const { payload, variant } = readEnvelope('live', params);
  if (payload.length > 1000) throw new LinkError('damaged');
  const digits = payload.slice(0, -CHECK_LENGTH);
  if (payload !== checked(variant, digits) || /[^\dA-Za-z]/.test(digits))
    throw new LinkError('damaged');
  const fields = new FieldReader(digits);
  const serial = fields.take(SERIALS);
  const secret = Array.from({ length: SECRET_DIGITS }, () => fields.take(16).toString(16)).join('');
  const hostSide = SIDES[fields.take(2)];
  const [minutes, increment] = [fields.take(CLOCK_RADIX), fields.take(CLOCK_RADIX)];
  const names = { ...NOBODY, [hostSide]: fitName(fields.takeText(NAME_BYTES)) };
  const relay = relayUrl(fields.takeText(RELAY_BYTES));
  if (!relay) throw new LinkError('damaged');
  const options = { ...variantField(variant), side: opposite(hostSide), names, minutes, increment };
  return { serial, secret, relay, options };
}
