/** @import { Archive } from '../../../../../wasm/archive.js' */
/** @import { Collection, WholeGame, Source } from '../types.js' */
/** @import { Block, Index, Row } from './block.js' */
/** @import { Change, Disk } from './disk.js' */
import { newId } from '../../ids.js';
import { batchesOf, LibraryError } from '../types.js';
import { blockOf, eraseBlock, indexOf, storedHeadings, writeBlock } from './block.js';
import { Stale, STATE_KEY } from './disk.js';

const GAMES_A_BLOCK = 1000;

/** Most rows follow another of their block. @param {Row[]} rows */
function blocksOf(rows) {
  const firsts = rows.filter(({ block }, at) => at === 0 || block !== rows[at - 1].block);
  return [...new Set(firsts.map(({ block }) => block))];
}

/** @param {Pick<Row, 'collection'>} row */
const isKept = ({ collection }) => collection !== '';

/**
 * The games on a disk, with their headings in memory. Tabs take no locks: a change names the
 * revision that it was planned on, and is planned again if the disk has moved on.
 */
export class Library {
  /** @type {Collection[]} */
  collections = [];
  revision = -1;
  /** @type {Map<string, Block>} */
  #blocks = new Map();
  /** @type {Row[] | undefined} */
  #rows;
  /** @type {{ ids: Map<string, Row>, prints: Map<string, Row> } | undefined} */
  #lookup;

  /**
   * @param {Disk} disk
   * @param {Archive} archive
   * @param {(owner: string) => Promise<Library>} of any player's library
   */
  constructor(disk, archive, of) {
    this.of = of;
    this.disk = disk;
    this.archive = archive;
  }

  /** Runs a step on the library as it stands, again if another tab gets in between. @type {<T>(step: () => Promise<T>) => Promise<T>} */
  async steady(step) {
    for (let failedAt; ; failedAt = this.revision) {
      const [state] = await this.disk.get('state', [STATE_KEY]);
      if ((state?.revision ?? 0) !== this.revision) await this.#read();
      if (failedAt === this.revision) throw new LibraryError('damaged');
      try {
        return await step();
      } catch (error) {
        if (!(error instanceof Stale)) throw error;
      }
    }
  }

  async #read() {
    const [state, headings] = await this.disk.snapshot();
    const before = this.#blocks;
    this.#blocks = new Map(headings.map((stored) => [stored.key, blockOf(stored)]));
    for (const [key, block] of this.#blocks) block.index = before.get(key)?.index;
    this.revision = state?.revision ?? 0;
    this.collections = state?.collections ?? [];
    this.#rows = this.#lookup = undefined;
  }

  /** Every game, in the list's order. */
  get rows() {
    if (this.#rows) return this.#rows;
    const kept = [...this.#blocks.values()].map((block) => block.rows.filter(isKept));
    const rows = /** @type {Row[]} */ ([]).concat(...kept);
    return (this.#rows = rows.sort((a, b) => b.added - a.added || a.rank - b.rank));
  }

  /** @param {Row[]} rows */
  #remember(rows) {
    for (const row of rows) {
      this.#lookup?.ids.set(row.id, row);
      if (row.print) this.#lookup?.prints.set(row.print, row);
    }
  }

  /** The game with this id or, if `alike`, else one with this fingerprint. @type {(id: string, alike?: boolean) => Row | undefined} */
  row(id, alike = false) {
    if (!this.#lookup) {
      this.#lookup = { ids: new Map(), prints: new Map() };
      this.#remember(this.rows);
    }
    return this.#lookup.ids.get(id) ?? (alike ? this.#lookup.prints.get(id) : undefined);
  }

  /** Those that are still there. @param {string[]} ids */
  rowsOf(ids) {
    return ids.flatMap((id) => this.row(id) ?? []);
  }

  /** The index of each block that these games are in. @param {Row[]} rows */
  async indexes(rows) {
    const blocks = blocksOf(rows);
    const missing = blocks.flatMap(({ key, index }) => (index ? [] : key));
    const read = missing.length > 0 ? this.disk.get('indexes', missing) : Promise.resolve([]);
    const reading = blocks.map(async (block) => {
      block.index ??= read.then((all) => indexOf(all[missing.indexOf(block.key)]));
      const index = await block.index.catch((error) => {
        block.index = undefined;
        throw error;
      });
      return /** @type {const} */ ([block, index]);
    });
    const indexes = new Map(await Promise.all(reading));
    const of = (/** @type {Row} */ row) => /** @type {Index} */ (indexes.get(row.block));
    return { indexes, of };
  }

  /** The record of each game that has one. @type {(rows: Pick<Row, 'id' | 'hasRecord'>[]) => Promise<WholeGame['version'][]>} */
  async versions(rows) {
    const ids = rows.filter(({ hasRecord }) => hasRecord).map(({ id }) => id);
    const versions = (await this.disk.get('records', ids)).values();
    return rows.map(({ hasRecord }) => (hasRecord ? versions.next().value : undefined));
  }

  /** @type {(rows: Row[]) => Promise<WholeGame[]>} */
  async games(rows) {
    const blocks = blocksOf(rows);
    const keys = blocks.map(({ key }) => key);
    /** @type {Source[][]} */
    const stored = await this.disk.get('sources', keys);
    if (!stored.every(Boolean)) throw new Stale();
    const sources = new Map(blocks.map((block, at) => [block, stored[at]]));
    const [{ of }, versions] = await Promise.all([this.indexes(rows), this.versions(rows)]);
    return rows.map((row, at) => {
      const { block, index, hasRecord, ...heading } = row;
      const { cards, lines, ends } = of(row);
      const line = lines.subarray(ends[index - 1] ?? 0, ends[index]);
      const source = /** @type {Source} */ (sources.get(block)?.[index]);
      return { ...heading, ...source, card: cards()[index], line, version: versions[at] };
    });
  }

  /**
   * Makes one change, wholly or not at all.
   * @param {object} change
   * @param {WholeGame[]} [change.put] each replaces the game with its id
   * @param {[Row, string][]} [change.move] each to a collection; to none, which is '', deletes it
   * @param {Collection[]} [change.collections]
   */
  async commit({ put = [], move = [], collections = this.collections }) {
    const moved = new Map(move);
    for (const row of this.rowsOf(put.map(({ id }) => id))) moved.set(row, '');
    // A database that was cleared must not count up to a revision that some tab still knows.
    const revision = this.revision > 0 ? this.revision + 1 : Date.now();
    /** @type {Change[]} */
    const changes = [];
    for (const [{ id, hasRecord }, to] of moved)
      if (hasRecord && !to) changes.push(['records', id]);
    for (const { id, version } of put) if (version) changes.push(['records', id, version]);

    let added = put;
    for (const { key, rows } of blocksOf([...moved.keys()])) {
      const after = rows.map((row) => ({ ...row, collection: moved.get(row) ?? row.collection }));
      const left = after.filter(isKept);
      // A block is written afresh only when that frees most of its room.
      const isWorn = left.length * 2 < rows.length;
      if (isWorn && left.length > 0) added = added.concat(await this.games(left));
      if (isWorn) changes.push(...eraseBlock(key));
      else changes.push(['headings', key, storedHeadings(key, after)]);
    }
    for (const [at, entries] of batchesOf(added, GAMES_A_BLOCK).entries())
      changes.push(...writeBlock(`${revision}.${at}`, entries));

    await this.disk.commit(this.revision, { revision, collections }, changes);
    this.revision = revision;
    this.collections = collections;
    this.#follow(changes);
  }

  /** Brings the headings in memory in line with those just written. @param {Change[]} changes */
  #follow(changes) {
    this.#rows = undefined;
    for (const [store, key, stored] of changes) {
      if (store !== 'headings') continue;
      const before = this.#blocks.get(key);
      for (const row of before?.rows ?? []) {
        if (this.#lookup?.ids.get(row.id) === row) this.#lookup.ids.delete(row.id);
        if (this.#lookup?.prints.get(row.print) === row) this.#lookup.prints.delete(row.print);
      }
      this.#blocks.delete(key);
      if (!stored) continue;
      const block = Object.assign(blockOf(stored), { index: before?.index });
      this.#blocks.set(key, block);
      this.#remember(block.rows.filter(isKept));
    }
  }

  /** The collections, with one added or changed. @param {Collection} collection */
  with(collection) {
    return [...this.collections.filter(({ id }) => id !== collection.id), collection];
  }
}

/** @param {Pick<Row, 'collection'>} row */
export const homesOf = ({ collection }) => collection.split(',');

/** A game's collections, less one and with some more. @type {(row: Row, less?: string, more?: string[]) => [Row, string]} */
export const rehomed = (row, less, more = []) => [
  row,
  [...new Set([...homesOf(row).filter((id) => id !== less), ...more])].join(),
];

export const newCollectionId = () => `c${newId().replace('-', '')}`;
