// One player's side of a live game: what to say, and what to make of all that the relay brings.
// It sets no timer and opens no socket.
/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { DistantGame } from '../../data/distant-games.js' */
/** @import { LiveGame } from '../../data/live-games.js' */
/** @import { Note } from './notes.js' */
import { SERIALS } from '../../data/ids.js';
import { byLinks, changed, runningSide, thinkingOf } from '../../data/live-games.js';
import { isNote, withName, withOwn, withReply } from './notes.js';
import { Room } from './room.js';

/** Each side repeats its note this often, which makes up for any that was lost. */
export const BEAT_MS = 10_000;
const ABSENT_MS = 2.5 * BEAT_MS;
/** A smaller difference between the two screens' clocks is not worth a jump. */
const DRIFT_MS = 1000;

/**
 * @typedef {object} Seat
 * @property {Ply} first
 * @property {() => LiveGame} read
 * @property {(game: DistantGame) => void} keep
 * @property {(topic: string, payload: Uint8Array) => void} publish
 * @property {() => boolean} isInSight
 * @property {() => number} now
 */

export class Conversation {
  #seat;
  #room;
  #hasSpoken = false;
  #saidAt = 0;
  /** The stamp of the other's latest note. */
  #heardAt = 0;
  #seenAt = -Infinity;
  wantsRematch = false;

  /** @param {Seat} seat */
  constructor(seat) {
    const { serial, live } = seat.read().link;
    this.#seat = seat;
    this.#room = new Room(live.secret, serial);
    /** The user's own comes first: what it holds decides what to make of the other. */
    this.topics = [live.host, !live.host].map((ofHost) => this.#room.topic(ofHost));
    const [topic] = this.topics;
    const gone = { gone: true, guest: live.host ? undefined : live.guest };
    this.will = { topic, payload: this.#room.seal(topic, gone) };
  }

  get otherIsHere() {
    return this.#seat.now() - this.#seenAt < ABSENT_MS;
  }

  /** @param {Partial<Note>} [more] */
  speak(more) {
    const { read, publish, isInSight, now } = this.#seat;
    const game = read();
    const { serial, messages, live } = game.link;
    // A newcomer's note would take the place of the real guest's.
    if (live.taken || !(live.host || live.met || live.before)) return;
    this.#hasSpoken = true;
    /** @type {Note} */
    const note = {
      guest: live.guest,
      name: game.options.names?.[game.options.side] ?? '',
      messages,
      spent: live.spent,
      at: (this.#saidAt = Math.max(now(), this.#saidAt + 1)),
      thinking: thinkingOf(game, now()),
      here: isInSight() || undefined,
      sees: this.otherIsHere,
      ...more,
    };
    publish(this.topics[0], this.#room.seal(this.topics[0], note));
    if (!live.before || live.met) return;
    // The other player is still in the game before, and may not even know how it ended.
    const room = new Room(live.secret, (serial || SERIALS) - 1);
    const topic = room.topic(live.host);
    const call = { ...note, ...live.before, sees: true, rematch: true, links: undefined };
    publish(topic, room.seal(topic, call));
  }

  /** @type {(topic: string, payload: Uint8Array, stored: boolean) => void} */
  hear(topic, payload, stored) {
    const note = this.#room.open(topic, payload);
    if (!note) return;
    const { live } = this.#seat.read().link;
    const isOwn = topic === this.topics[0];
    if (isNote(note)) return isOwn ? this.#hearOwn(note) : this.#hearOther(note, stored);
    const isGuests = isOwn !== live.host;
    if (!note.gone || (isGuests && note.guest !== live.guest)) return;
    // The user's own will is that of another tab, or of a connection that was lost.
    if (isOwn) this.speak();
    else this.#seenAt = -Infinity;
  }

  /** @param {Note} note */
  #hearOwn(note) {
    const { first, read, keep, isInSight, now } = this.#seat;
    const game = read();
    const { live } = game.link;
    if (!live.host && note.guest !== live.guest) {
      if (!this.#hasSpoken && !live.met && !live.taken) keep(changed(game, { taken: true }));
      return;
    }
    const next = this.#delivered(withOwn(first, game, note, now()), note);
    if (next !== game) keep(next);
    const isRestored = next.link.messages.length > game.link.messages.length;
    if (isRestored || (note.here === false && isInSight())) this.speak();
  }

  /** @type {(note: Note, stored: boolean) => void} */
  #hearOther(note, stored) {
    const { first, read, keep, isInSight, now } = this.#seat;
    const game = read();
    const { live } = game.link;
    // The host gives the seat to the first who asks, and names them from then on.
    if (live.guest && note.guest && note.guest !== live.guest) {
      if (!live.host && !live.taken) keep(changed(game, { taken: true }));
      return;
    }
    if (!note.guest && (live.host || live.taken)) return;
    let next = withReply(first, game, note, now());
    if (!next) return;
    next = this.#delivered(withName(next, note), note);
    const isMeeting = !live.met || live.taken;
    if (isMeeting)
      next = changed(next, {
        met: true,
        guest: live.guest ?? note.guest,
        taken: undefined,
        before: undefined,
      });
    const isFresh = !stored && note.at > this.#heardAt;
    this.#heardAt = Math.max(this.#heardAt, note.at);
    if (isFresh) next = this.#inStep(next, note);
    if (isFresh && note.here !== undefined) this.#seenAt = note.here ? now() : -Infinity;
    this.wantsRematch ||= note.rematch === true;
    if (note.links)
      return keep(
        byLinks(changed(next, {}, { shared: note.messages.length >= next.link.messages.length })),
      );
    if (next !== game) keep(next);
    const isBehind = note.messages.length < next.link.messages.length;
    const isNews = isMeeting || next.link.messages !== game.link.messages;
    if (isNews || (isFresh && ((isBehind && !note.rematch) || (!note.sees && isInSight()))))
      this.speak();
  }

  /** Once a note shows that the user's last message has left, the other's clock starts. @type {(game: LiveGame, note: Note) => LiveGame} */
  #delivered(game, note) {
    const { messages, shared } = game.link;
    if (
      shared ||
      note.messages.length < messages.length ||
      note.messages.at(-1) !== messages.at(-1)
    )
      return game;
    return changed(game, { started: this.#seat.now() }, { shared: true });
  }

  /** The other's clock is theirs to read: it started when the message reached them. @type {(game: LiveGame, note: Note) => LiveGame} */
  #inStep(game, { messages, thinking }) {
    const now = this.#seat.now();
    const isTheirs = ![null, game.options.side].includes(runningSide(game));
    const isOff = Math.abs(thinkingOf(game, now) - thinking) > DRIFT_MS;
    const isSameTurn = messages.length === game.link.messages.length;
    return isTheirs && isSameTurn && isOff ? changed(game, { started: now - thinking }) : game;
  }
}
