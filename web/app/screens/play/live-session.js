// The connection of the live game on show. It lasts from turn to turn, until the game is left.
/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { DistantGame } from '../../data/distant-games.js' */
/** @import { LiveGame } from '../../data/live-games.js' */
/** @import { Match } from './match.js' */
import { isSame } from '../../data/versions.js';
import { refreshDialogs } from '../../ui/dialog.js';

/** @type {WeakMap<Match, Session>} */
const sessions = new WeakMap();

/** What a game must be opened again to show. @param {DistantGame} game */
const standingOf = ({ link }) => [link.messages, link.live?.taken ?? false, !link.live];

export class Session {
  #match;
  #serial;
  #closed = new AbortController();
  /** @type {import('../../parts/live/relay.js').Relay | undefined} */
  #relay;
  /** @type {import('../../parts/live/conversation.js').Conversation | undefined} */
  conversation;
  /** Its code could not be loaded. */
  #failed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #awake;
  /** Hears of all that time or the relay may have changed, and says when it next wants to. @type {() => number} */
  onTick = () => 1000;
  onMeeting = () => {};

  /** @type {(match: Match, game: LiveGame, first: Ply) => Session} */
  static of(match, game, first) {
    const open = sessions.get(match);
    if (open && !open.#closed.signal.aborted && open.#serial === game.link.serial) return open;
    const session = new Session(match, game, first);
    sessions.set(match, session);
    return session;
  }

  /**
   * @param {Match} match
   * @param {LiveGame} game
   * @param {Ply} first
   */
  constructor(match, { link }, first) {
    const { signal } = this.#closed;
    const close = () => this.#closed.abort();
    this.#match = match;
    this.#serial = link.serial;
    match.screen.left.addEventListener('abort', close, { signal });
    match.table.watch(() => {
      const shown = match.played.link;
      if (!shown?.live || shown.serial !== link.serial) close();
    }, signal);
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#relay?.close();
      this.stayAwake(false);
    });
    this.#connect(link.live.relay, first).catch((error) => {
      console.warn(error);
      this.#failed = true;
      this.tick();
    });
  }

  get #game() {
    return /** @type {LiveGame} */ (this.#match.played);
  }

  /** Undefined while there is no connection. */
  get connectedFor() {
    const since = this.#relay?.connectedSince;
    return since === undefined ? undefined : Date.now() - since;
  }

  /** @returns {'connecting' | 'offline' | 'here' | 'away'} */
  get presence() {
    if (this.connectedFor !== undefined) return this.conversation?.otherIsHere ? 'here' : 'away';
    return this.#failed || this.#relay?.failures ? 'offline' : 'connecting';
  }

  /** @param {DistantGame} game */
  keep(game) {
    const isNews = !isSame(standingOf(game), standingOf(this.#game));
    this.#match.changeLink(game.link, game.options, isNews);
    if (game.link.live?.met) this.onMeeting();
  }

  /** A phone would go dark while the other player thinks. Hiding the page ends the lock. @param {boolean} wanted */
  stayAwake(wanted) {
    if (wanted && !document.hidden) {
      this.#awake ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      this.#awake?.then((lock) => lock?.release());
      this.#awake = undefined;
    }
  }

  tick() {
    clearTimeout(this.#timer);
    if (this.#closed.signal.aborted) return;
    const wait = this.onTick();
    // That may have ended the game, and ticked already.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.tick(), wait);
    this.#match.screen.requestUpdate();
    refreshDialogs();
  }

  /** @type {(url: string, first: Ply) => Promise<void>} */
  async #connect(url, first) {
    const { BEAT_MS, Conversation, Relay } = await import('../../parts/live/client.js');
    const { signal } = this.#closed;
    if (signal.aborted) return;
    const conversation = (this.conversation = new Conversation({
      first,
      read: () => this.#game,
      keep: (game) => this.keep(game),
      publish: (topic, payload) => relay.publish(topic, payload),
      isInSight: () => !document.hidden,
      now: Date.now,
    }));
    const speak = () => signal.aborted || conversation.speak();
    /** @type {import('../../parts/live/relay.js').Relay} */
    const relay = (this.#relay = new Relay(url, {
      topics: conversation.topics,
      will: conversation.will,
      hear: (...message) => (conversation.hear(...message), this.tick()),
      onChange: () => (speak(), this.tick()),
    }));
    const beat = (inDoubt = false) => (relay.check(inDoubt), speak(), this.tick());
    const beating = setInterval(() => beat(), BEAT_MS);
    signal.addEventListener('abort', () => clearInterval(beating));
    const hide = () => (conversation.speak({ here: false }), this.stayAwake(false));
    const follow = () => (document.hidden ? hide() : beat(true));
    document.addEventListener('visibilitychange', follow, { signal });
    addEventListener('online', () => beat(true), { signal });
  }
}
