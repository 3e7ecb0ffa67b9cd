// What one player tells the other. A note holds all that its writer knows, so only the latest matters.
/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { LiveGame } from '../../data/live-games.js' */
import { DamierError } from '../../../../wasm/error.js';
import { opposite } from '../../../board/geometry.js';
import { stateAfter } from '../../../table/exchange.js';
import { TIME, UNTIMED, writerAfter } from '../../../table/messages.js';
import { NOBODY } from '../../data/distant-games.js';
import { fitName } from '../../data/ids.js';
import { changed, runningSide, timesOf, withMessage } from '../../data/live-games.js';

/**
 * @typedef {object} Note
 * @property {string} [guest] the token of the device that has the guest's seat, or asks for it
 * @property {string} name the writer's
 * @property {string[]} messages
 * @property {number[]} spent on each, in milliseconds
 * @property {number} at the writer's time, which only orders their notes
 * @property {number} thinking on the present turn, so far
 * @property {boolean} [here] the writer has the game in sight, or has just left it
 * @property {boolean} [sees] they know that the reader is here
 * @property {boolean} [rematch] they wait in the next game
 * @property {boolean} [links] they have gone on by links
 */

/** @param {any} value */
const isSpan = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(note: any) => note is Note} */
export const isNote = (note) =>
  [note.name, note.guest ?? ''].every((text) => typeof text === 'string') &&
  [note.messages, note.spent].every(Array.isArray) &&
  note.messages.length === note.spent.length &&
  note.messages.every((/** @type {unknown} */ text) => typeof text === 'string') &&
  [note.at, note.thinking, ...note.spent].every(isSpan);

/** @type {(a: string[], b: string[]) => boolean} */
const goSameWay = (a, b) => a.every((message, at) => at >= b.length || message === b[at]);

/** @type {(first: Ply, game: LiveGame) => boolean} */
function isLegal(first, game) {
  const { options, link } = game;
  try {
    stateAfter(first, link.messages);
  } catch (error) {
    if (error instanceof DamierError) return false;
    throw error;
  }
  const flag = link.messages.indexOf(TIME);
  return flag < 0 || (options.minutes > 0 && flag >= UNTIMED);
}

/**
 * The game with the other player's messages: their next one, or their claim of the user's time.
 * Undefined if they are against the rules; the game itself if they bring nothing.
 * @type {(first: Ply, game: LiveGame, note: Note, now: number) => LiveGame | undefined}
 */
export function withReply(first, game, { messages, spent }, now) {
  const { options, link } = game;
  const { since } = link.live;
  const isUsers = (/** @type {number} */ at) => writerAfter(at, options.variant) === options.side;
  const count = link.messages.length;
  if (messages.length <= count && goSameWay(messages, link.messages)) return game;
  const isClaim = messages.at(-1) === TIME && isUsers(messages.length - 1);
  const said = isClaim ? messages.slice(0, -1) : messages;
  // Of two claims the earlier stands: the user's own was for a message that never arrived.
  const mostUndone = link.messages.at(-1) === TIME ? 2 : 1;
  const isNear = said.length <= count + 1 && said.length >= count - mostUndone;
  if (!isNear || !goSameWay(said, link.messages)) return undefined;
  let next = game;
  if (said.length > count) {
    const cost = runningSide(changed(game, {}, { shared: true })) ? spent[count] : undefined;
    const isLate =
      said[count] !== TIME && Number(cost) >= timesOf(game).left[opposite(options.side)];
    if (isUsers(count) || isLate) return undefined;
    next = withMessage(game, said[count], cost ?? 0, now);
  }
  if (isClaim) {
    // A claim outranks a message that came too late for it, once the time can really have passed.
    const upTo = {
      spent: next.link.live.spent.slice(0, said.length),
      since: next.link.live.since.slice(0, said.length),
    };
    next = changed(next, upTo, { messages: said });
    if (!(now - since[said.length - 2] >= timesOf(next).left[options.side])) return undefined;
    next = withMessage(next, TIME, 0, now);
  }
  return isLegal(first, next) ? changed(next, {}, { shared: true }) : undefined;
}

/** A device that has lost its last writes, by a crash or an old backup, has them back from its own note. @type {(first: Ply, game: LiveGame, note: Note, now: number) => LiveGame} */
export function withOwn(first, game, { messages, spent }, now) {
  const { messages: kept, live } = game.link;
  if (messages.length <= kept.length || !goSameWay(messages, kept)) return game;
  const since = messages.map((_, at) => live.since[at] ?? live.since.at(-1) ?? 0);
  const next = changed(game, { spent, since, started: now }, { messages });
  return isLegal(first, next) ? next : game;
}

/** The other's name is the one of their latest note that has one. @type {(game: LiveGame, note: Note) => LiveGame} */
export function withName(game, note) {
  const { side, names = NOBODY } = game.options;
  const name = fitName(note.name);
  if (!name || name === names[opposite(side)] || note.at <= (game.link.live.named ?? 0))
    return game;
  const options = { ...game.options, names: { ...names, [opposite(side)]: name } };
  return changed({ ...game, options }, { named: note.at });
}
