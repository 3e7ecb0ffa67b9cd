// Games by link. Those that go on stay in the journal, where Play finds them without waiting.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Side } from '../../../wasm/types.js' */
/** @import { SentGame, Verdict } from '../../table/exchange.js' */
/** @import { GameRecord, Link, Played } from './kinds/game.js' */
import { opposite } from '../../board/geometry.js';
import { GameTree } from '../../model/tree.js';
import { compare, writerAfter } from '../../table/exchange.js';
import { journal, recall } from './games.js';
import { fitName, SERIALS } from './ids.js';
import { movesOf } from './kinds/game.js';
import { firstGame } from './options.js';
import { players } from './players.js';
import { storeEntries } from './store.js';

/** @typedef {Played & { link: Link }} DistantGame */

const NOBODY = { white: '', black: '' };

/** The same on both players' devices. @param {{ serial: number }} game */
export const idOf = ({ serial }) => `link-${serial.toString(36)}`;

/** @type {(record?: GameRecord) => record is DistantGame} */
export const isDistant = (record) => record?.link !== undefined;

/** A game whose moves the core refuses cannot go on either. @type {(damier: Damier, game: DistantGame) => boolean} */
function isOver(damier, game) {
  try {
    return new GameTree(damier, movesOf(game)).state.outcome !== null;
  } catch {
    return true;
  }
}

/** @param {DistantGame} game */
export const hasUnsent = ({ options, link }) =>
  link.draft !== undefined || (options.side === 'black' && !link.shared);

/** Of a game that goes on. @param {DistantGame} game */
export const waitsForUser = (game) =>
  hasUnsent(game) || writerAfter(game.link.messages.length) === game.options.side;

/** @type {(damier: Damier, record: GameRecord) => boolean} */
export const isRunning = (damier, record) =>
  isDistant(record) && (hasUnsent(record) || (record.link.shared && !isOver(damier, record)));

/** The oldest first. @type {(damier: Damier) => { id: string, game: DistantGame }[]} */
export const runningGames = (damier) =>
  journal
    .ids()
    .filter((id) => id.startsWith('link-'))
    .flatMap((id) => {
      const game = journal.of(id).inspect().data;
      return isDistant(game) && isRunning(damier, game) ? [{ id, game }] : [];
    })
    .sort((a, b) => a.game.started - b.game.started);

/** Its notes stay, and so do the names that it has. @type {(side: Side, names: SentGame['names'], link: Link) => string} its id */
function keep(side, { white, black }, link) {
  const entry = journal.of(idOf(link));
  const {
    started = Date.now(),
    options: { names: known = NOBODY } = {},
    notes,
  } = entry.read() ?? {};
  const names = { white: known.white || fitName(white), black: known.black || fitName(black) };
  const options = { ...firstGame(), opponent: /** @type {const} */ ('friend'), side, names };
  entry.write({ started, updated: Date.now(), seed: 0, options, link, notes });
  return entry.id;
}

/** @type {(side: Side, names?: SentGame['names'], serial?: number) => string} its id */
export const begin = (side, names = NOBODY, serial = Math.floor(Math.random() * SERIALS)) =>
  keep(side, names, { serial, messages: [], shared: false });

/** If the library fails, a link still holds all of its game, and the two are merged later. @param {{ serial: number }} game */
async function find(game) {
  await recall(idOf(game)).catch(console.warn);
  const record = journal.of(idOf(game)).read();
  return isDistant(record) ? record : undefined;
}

/** Both players come to the same game, even if both ask at once: the first rematch that is not over. @type {(damier: Damier, game: DistantGame) => Promise<string>} */
export async function beginRematch(damier, { options: { side, names = NOBODY }, link }) {
  const serial = (link.serial + 1) % SERIALS;
  const known = await find({ serial });
  if (!known) return begin(opposite(side), { white: names.black, black: names.white }, serial);
  return isOver(damier, known) ? beginRematch(damier, known) : idOf({ serial });
}

/** Makes a link's game the user's, whatever was kept before. @type {(sent: SentGame, guessed?: boolean) => string} its id */
export const adopt = ({ serial, names, messages }, guessed) =>
  keep(writerAfter(messages.length), names, { serial, messages, shared: true, guessed });

/** The other player of this device to whom a link is addressed, if it is not to the one at the page. @param {SentGame} sent */
export function addresseeOf(sent) {
  /** @param {string} [owner] */
  const awaits = (owner) =>
    storeEntries('game', owner).of(idOf(sent)).inspect().data?.options?.side ===
    writerAfter(sent.messages.length);
  return awaits() ? undefined : players().find(({ id }) => awaits(id));
}

/** Takes a link in, if it follows from what is kept. @type {(sent: SentGame) => Promise<Verdict>} */
export async function receive(sent) {
  const kept = await find(sent);
  const verdict = kept
    ? compare({ side: kept.options.side, ...kept.link }, sent.messages)
    : 'reply';
  if (verdict === 'reply') adopt(sent, !kept);
  // An invitation takes nothing back, and is news to one who asked for the same rematch.
  if (!kept || verdict === 'own' || sent.messages.length > 0) return verdict;
  keep(kept.options.side, sent.names, { ...kept.link, shared: true });
  return 'reply';
}

/** A game's messages once its draft has left the device. @type {(link: Link) => Link} */
export const asSent = ({ draft, withdrawn, guessed, ...link }) => ({
  ...link,
  messages: draft === undefined ? link.messages : [...link.messages, draft],
  shared: true,
});
