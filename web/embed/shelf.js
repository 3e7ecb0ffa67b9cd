/** @import { Damier } from '../../wasm/damier.js' */
/** @import { PdnGame } from '../../wasm/types.js' */
/** @import { Subject } from './attributes.js' */
import { readInParts } from '../../wasm/pdn.js';
import { createQueue } from '../../wasm/queue.js';
import { kingRunsIn, readFen, writeFen } from '../board/fen.js';
import { USUAL } from '../board/geometry.js';
import { pacer } from '../model/pacer.js';
import { firstFen, firstVariant } from './source.js';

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
   * @param {Subject} subject its `fen` is for the first game, if that has none
   */
  constructor(damier, text, { variant, fen }) {
    this.namesVariants = /\[\s*(GameType|Variant)/i.test(text);
    if (fen && !firstFen(text)) {
      // A question mark leaves the turn to the first move.
      const position = writeFen(readFen(fen, firstVariant(text, variant) ?? variant));
      const tag = position.replace(/./, (turn) => (fen.includes('?') ? '?' : turn));
      text = `[FEN "${tag}${kingRunsIn(fen)}"]\n${text}`;
      this.addedLines = 1;
    }
    this.#parts = readInParts(damier.call, text, { variant });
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
export async function shelve(damier, source, subject) {
  const { variant, fen, game = 1 } = subject;
  async function open() {
    if (typeof source === 'string') return new Shelf(damier, source, subject);
    const { textOf } = await import('../../wasm/text.js');
    return new Shelf(damier, textOf(await source.arrayBuffer()), subject);
  }
  const shared = source instanceof Blob && !fen && variant === USUAL && source;
  const opening = (shared && shelves.get(shared)) || open();
  if (shared) shelves.set(shared, opening);
  const shelf = await opening;
  await shelf.reach(game - 1);
  return shelf;
}
