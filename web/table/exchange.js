// What may follow the messages of a game far away, and what a copy of them is to another.
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { End, Side, Variant } from '../../wasm/types.js' */
import { DamierError } from '../../wasm/error.js';
import { opposite } from '../board/geometry.js';
import { isMove, TIME, writerAfter } from './messages.js';

/** Every message of a link that is not a move. Links number them by this order, so it is fixed. */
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

/** @typedef {{ variant?: Variant, serial: number, names: Record<Side, string>, messages: string[] }} SentGame all that a link carries */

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
    if (message === TIME) return true;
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
    if (message === TIME)
      return new DistantState(ply, {
        end: { reason: TIME, by: request ? opposite(ply.turn) : ply.turn },
      });
    if (isMove(message)) return new DistantState(ply.follow([message])[0]);
    if (!request) return new DistantState(ply, { asked: /** @type {Request} */ (message) });
    const answered = { request, yes: message === 'yes' };
    if (!answered.yes) return new DistantState(ply, { answered });
    // The reply goes too, and the one who asked plays again.
    if (request === 'takeBack') return new DistantState(ply.path(2)[0], { answered });
    return new DistantState(ply, { end: { reason: request }, answered });
  }
}

/** The last answer for each first position, so that a turn costs the same however long the game. @type {WeakMap<Ply, [readonly string[], DistantState]>} */
const latest = new WeakMap();

/** @type {(first: Ply, messages: readonly string[]) => DistantState} */
export function stateAfter(first, messages) {
  const known = latest.get(first);
  const goesOn = known?.[0].every((message, at) => message === messages[at]);
  const [{ length }, start] = known && goesOn ? known : [[], new DistantState(first)];
  const state = messages.slice(length).reduce((before, message) => before.after(message), start);
  latest.set(first, [[...messages], state]);
  return state;
}

/** @typedef {'reply' | 'own' | 'same' | 'old' | 'twoReplies' | 'rewritten' | 'bothSides'} Verdict */

/**
 * What the messages of a link are to those that a player has. Only a `reply` may replace them.
 * @type {(kept: { variant?: Variant, side: Side, messages: readonly string[], draft?: string }, link: readonly string[]) => Verdict}
 */
export function compare({ variant, side, messages, draft }, link) {
  if (writerAfter(link.length, variant) === opposite(side)) return 'own';
  const differs = link.findIndex((message, at) => at < messages.length && message !== messages[at]);
  if (differs >= 0) return differs === link.length - 1 ? 'twoReplies' : 'rewritten';
  if (link.length <= messages.length) return link.length >= messages.length - 1 ? 'same' : 'old';
  // The page may have been closed by the very share sheet that sent the draft.
  const written = messages.length + Number(draft !== undefined && draft === link[messages.length]);
  return link.length === written + 1 ? 'reply' : 'bothSides';
}
