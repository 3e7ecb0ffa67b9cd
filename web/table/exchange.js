// A game between two people far apart is a list of messages, written in turn from White on.
// The list only ever grows, even when a move is taken back, so two copies are easy to compare.
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { End, Side } from '../../wasm/types.js' */
import { DamierError } from '../../wasm/error.js';
import { opposite } from '../board/geometry.js';

/** Every message that is not a move. Links number them by this order, so it is fixed. */
export const SAYINGS = /** @type {const} */ ([
  'resign',
  'agreed',
  'declared',
  'counted',
  'takeBack',
  'yes',
  'no',
]);

/** @typedef {import('./opponents.js').Offer | 'takeBack'} Request which the other answers with `yes` or `no` */

/** Who writes the message that comes after so many. @type {(count: number) => Side} */
export const writerAfter = (count) => (count % 2 ? 'black' : 'white');

/** @typedef {{ serial: number, names: Record<Side, string>, messages: string[] }} SentGame all that a link carries */

/** The moves that some messages leave on the board, unchecked, and how the players ended the game. @type {(messages: readonly string[]) => { moves: string[], end?: End }} */
export function gameAfter(messages) {
  const moves = [];
  for (const [at, message] of messages.entries()) {
    const granted = message === 'yes' && /** @type {Request} */ (messages[at - 1]);
    if (message === 'resign') return { moves, end: { reason: 'resigned', by: writerAfter(at) } };
    if (granted === 'takeBack') moves.splice(-2);
    else if (granted) return { moves, end: { reason: granted } };
    else if (/^\d/.test(message)) moves.push(message);
  }
  return { moves };
}

/** How a game stands after some messages. */
export class DistantState {
  /**
   * @param {Ply} ply
   * @param {{ end?: End, asked?: Request, answered?: { request: Request, yes: boolean } }} [talk]
   */
  constructor(ply, { end, asked, answered } = {}) {
    this.ply = ply;
    this.end = end;
    this.asked = asked;
    this.answered = answered;
  }

  get isOver() {
    return Boolean(this.end ?? this.ply.state.outcome);
  }

  /** @param {string} message */
  allows(message) {
    const { state, index } = this.ply;
    if (this.isOver) return false;
    if (this.asked) return message === 'yes' || message === 'no';
    /** @type {Record<string, boolean>} */
    const sayings = {
      resign: true,
      agreed: true,
      declared: state.mayDeclareDraw,
      counted: state.mayCount,
      takeBack: index > 1,
    };
    return sayings[message] === true || state.legal.some(({ text }) => text === message);
  }

  /** Throws if the message is not allowed now. @type {(message: string) => DistantState} */
  after(message) {
    const { ply, asked: request } = this;
    if (!this.allows(message))
      throw new DamierError({ code: 'illegal-move', message: `${message} is not allowed now` });
    if (message === 'resign')
      return new DistantState(ply, { end: { reason: 'resigned', by: ply.turn } });
    if (/^\d/.test(message)) return new DistantState(ply.follow([message])[0]);
    if (!request) return new DistantState(ply, { asked: /** @type {Request} */ (message) });
    const answered = { request, yes: message === 'yes' };
    if (!answered.yes) return new DistantState(ply, { answered });
    // The reply goes too, and the one who asked plays again.
    if (request === 'takeBack') return new DistantState(ply.path(2)[0], { answered });
    return new DistantState(ply, { end: { reason: request }, answered });
  }
}

/** @type {(first: Ply, messages: readonly string[]) => DistantState} */
export const stateAfter = (first, messages) =>
  messages.reduce((state, message) => state.after(message), new DistantState(first));

/** @typedef {'reply' | 'own' | 'same' | 'old' | 'twoReplies' | 'rewritten' | 'bothSides'} Verdict */

/**
 * What the messages of a link are to those that a player has. Only a `reply` may replace them.
 * @type {(kept: { side: Side, messages: readonly string[], draft?: string }, link: readonly string[]) => Verdict}
 */
export function compare({ side, messages, draft }, link) {
  if (writerAfter(link.length) === opposite(side)) return 'own';
  const differs = link.findIndex((message, at) => at < messages.length && message !== messages[at]);
  if (differs >= 0) return differs === link.length - 1 ? 'twoReplies' : 'rewritten';
  if (link.length <= messages.length) return link.length >= messages.length - 1 ? 'same' : 'old';
  // The page may have been closed by the very share sheet that sent the draft.
  const written = messages.length + Number(draft !== undefined && draft === link[messages.length]);
  return link.length === written + 1 ? 'reply' : 'bothSides';
}
