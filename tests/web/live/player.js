// One side of a live game without a page: the product's own conversation, on a record in memory.
import { load } from '../../../wasm/damier.js';
import { written } from '../../../web/app/data/live-games.js';
import { Conversation } from '../../../web/app/parts/live/conversation.js';
import { GameTree } from '../../../web/model/tree.js';
import { stateAfter } from '../../../web/table/exchange.js';

export const damier = await load();
export const SECRET = '0123456789abcdef0123456789abcdef';

export class Player {
  /** What it has published, as `[topic, payload]`. */
  outbox = [];

  constructor({ host, name = '', now = () => 1e12, serial = 7, secret = SECRET, ...options }) {
    const live = { relay: 'ws://127.0.0.1/', secret, host, spent: [], since: [] };
    const names = { white: '', black: '', [options.side]: name };
    this.game = {
      options: { minutes: 0, increment: 0, names, ...options },
      link: {
        serial,
        messages: [],
        shared: false,
        live: { ...live, guest: host ? undefined : `token of ${name}` },
      },
    };
    this.now = now;
    this.first = new GameTree(damier, { variant: options.variant }).root;
    this.reload();
  }

  /** Only the record outlives it. */
  reload() {
    this.game = JSON.parse(JSON.stringify(this.game));
    this.conversation = new Conversation({
      first: this.first,
      read: () => this.game,
      keep: (game) => (this.game = game),
      publish: (...message) => this.outbox.push(message),
      isInSight: () => true,
      now: this.now,
    });
  }

  get messages() {
    return this.game.link.messages;
  }

  get state() {
    return stateAfter(this.first, this.messages);
  }

  write(message) {
    this.game = written(this.game, message, this.now());
    this.conversation.speak();
  }
}

/** Delivers all that some players say, to all of them, until they fall silent. */
export function settle(...players) {
  for (let said; (said = players.flatMap(({ outbox }) => outbox.splice(0))).length > 0;) {
    for (const message of said) for (const one of players) one.conversation.hear(...message, false);
  }
}
