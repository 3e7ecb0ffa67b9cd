// The games by link that this browser knows. Their moves are also saved like any played game's.
/** @import { Side } from '../../../wasm/types.js' */
/** @import { Verdict } from '../../table/exchange.js' */
/** @import { SentGame } from '../links/distant-game.js' */
import { opposite, SIDES } from '../../board/geometry.js';
import { compare, writerAfter } from '../../table/exchange.js';
import { fitName, SERIALS } from './ids.js';
import { players } from './players.js';
import { entriesUnder, storeEntry } from './store.js';

/**
 * @typedef {object} OwnPart
 * @property {Side} side the user's
 * @property {number} started
 * @property {boolean} shared the other player has heard of the game
 * @property {string} [draft] the user's next message, which may change until it is sent
 * @property {boolean} [over] as its messages say; kept so that a list need not replay them
 * @typedef {SentGame & OwnPart} LinkGame
 */

const FOLDER = 'friend.';

/** Whether the messages make a game is for the core to say. @param {LinkGame} game */
const valid = ({ serial, side, started, names, messages, draft = '' }) =>
  [serial, started].every(Number.isSafeInteger) &&
  SIDES.includes(side) &&
  [names.white, names.black, draft, ...messages].every((text) => typeof text === 'string');

/** The same on both players' devices. @param {{ serial: number }} game */
export const idOf = ({ serial }) => `link-${serial.toString(36)}`;

/** @type {(id: string, owner?: string) => ReturnType<typeof storeEntry<LinkGame>>} */
export const linkEntry = (id, owner) => storeEntry(FOLDER + id, { valid, owner });

/** @param {LinkGame} game */
export const keep = (game) => linkEntry(idOf(game)).write(game);

const allGames = () => entriesUnder(FOLDER).flatMap((id) => linkEntry(id).inspect().data ?? []);

/** @param {LinkGame} game */
const isUntouched = ({ shared, draft }) => !shared && !draft;

/** @param {LinkGame} game */
export const hasUnsent = ({ side, shared, draft }) =>
  draft !== undefined || (side === 'black' && !shared);

/** @param {LinkGame} game */
export const waitsForUser = (game) =>
  hasUnsent(game) || (!game.over && writerAfter(game.messages.length) === game.side);

/** Those that go on, or whose end is not yet sent; the oldest first. */
export const runningGames = () =>
  allGames()
    .filter((game) => !isUntouched(game) && (!game.over || hasUnsent(game)))
    .sort((a, b) => a.started - b.started);

/**
 * Starts a game, unless it is known already.
 * @type {(side: Side, names?: SentGame['names'], serial?: number) => string} its id
 */
export function begin(
  side,
  { white, black } = { white: '', black: '' },
  serial = Math.floor(Math.random() * SERIALS),
) {
  const id = idOf({ serial });
  if (linkEntry(id).read()) return id;
  for (const game of allGames())
    if (isUntouched(game) && game.side === 'white') linkEntry(idOf(game)).remove();
  keep({
    serial,
    side,
    names: { white: fitName(white), black: fitName(black) },
    messages: [],
    started: Date.now(),
    shared: false,
  });
  return id;
}

/** Both players come to the same game, even if both ask for it at once. @param {LinkGame} game */
export const beginRematch = ({ side, names, serial }) =>
  begin(opposite(side), { white: names.black, black: names.white }, (serial + 1) % SERIALS);

/** Makes a link's game the user's, whatever was kept before. @param {SentGame} sent */
export function adopt(sent) {
  const { started = Date.now(), names = sent.names } = linkEntry(idOf(sent)).read() ?? {};
  keep({ ...sent, names, started, side: writerAfter(sent.messages.length), shared: true });
}

/** The other player of this device to whom a link is addressed, if it is not to the one at the page. @param {SentGame} sent */
export function addresseeOf(sent) {
  /** @param {string} [owner] */
  const awaits = (owner) =>
    linkEntry(idOf(sent), owner).inspect().data?.side === writerAfter(sent.messages.length);
  return awaits() ? undefined : players().find(({ id }) => awaits(id));
}

/** Takes a link in, if it follows from what is kept. @type {(sent: SentGame) => Verdict} */
export function receive(sent) {
  const kept = linkEntry(idOf(sent)).read();
  const verdict = kept ? compare(kept, sent.messages) : 'reply';
  if (verdict === 'reply') adopt(sent);
  return verdict;
}

/** The game once its draft has left the device. @type {(game: LinkGame) => LinkGame} */
export const asSent = ({ draft, ...game }) => ({
  ...game,
  messages: draft === undefined ? game.messages : [...game.messages, draft],
  shared: true,
});
