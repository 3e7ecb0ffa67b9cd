/** @import { Damier } from '../../wasm/damier.js' */
/** @import { PdnGame } from '../../wasm/types.js' */
/** @import { Subject } from './attributes.js' */
import { readInParts } from '../../wasm/pdn.js';
import { createQueue } from '../../wasm/queue.js';
import { readFen, writeFen } from '../board/fen.js';
import { pacer } from '../model/pacer.js';
import { firstFen } from './source.js';

/** The games of a text, read no further than they are asked for. */
export class Shelf {
  /** @type {PdnGame[]} */
  games = [];
  done = false;
  /** Lines put before the webmaster's text, which its places must not count. */
  addedLines = 0;
  #inTurn = createQueue();
  #pace = pacer();
  #parts;

  /**
   * @param {Damier} damier
   * @param {string} text
   * @param {string} fen for the first game, if it has none
   */
  constructor(damier, text, fen) {
    if (fen && !firstFen(text)) {
      // A question mark leaves the turn to the first move.
      const tag = writeFen(readFen(fen)).replace(/./, (turn) => (fen.includes('?') ? '?' : turn));
      text = `[FEN "${tag}"]\n${text}`;
      this.addedLines = 1;
    }
    this.#parts = readInParts(damier.call, text);
  }

  readMore() {
    const { done = false, value } = this.#parts.next();
    this.done = done;
    if (!done) this.games.push(...value.games);
  }

  /** Reads so many games, between the host page's own tasks. @param {number} count */
  reach(count) {
    return this.#inTurn(async () => {
      while (!this.done && this.games.length < count) {
        this.readMore();
        await this.#pace();
      }
    });
  }
}

/** Boards that each show one game of a file read it once. @type {WeakMap<Blob, Promise<Shelf>>} */
const shelves = new WeakMap();

/** A shelf on which the game to open is the next to be read. @type {(damier: Damier, source: string | Blob, subject: Subject) => Promise<Shelf>} */
export async function shelve(damier, source, { fen, game = 1 }) {
  async function open() {
    if (typeof source === 'string') return new Shelf(damier, source, fen);
    const { textOf } = await import('../../wasm/text.js');
    return new Shelf(damier, textOf(await source.arrayBuffer()), fen);
  }
  const shared = source instanceof Blob && !fen && source;
  const opening = (shared && shelves.get(shared)) || open();
  if (shared) shelves.set(shared, opening);
  const shelf = await opening;
  await shelf.reach(game - 1);
  return shelf;
}
