// What a list of games shows: its filter, the library's answer to it, and the games ticked.
/** @import { Unreadable } from '../../data/filing.js' */
/** @import { Filter, Listed } from '../../data/library/types.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { coalesced } from '../../../../wasm/queue.js';
import { journal } from '../../data/games.js';
import { askLibrary, watchLibrary } from '../../data/library/client.js';
import { currentPlace } from '../../ui/router.js';
import { fileAll } from './filing.js';
import { filterOf } from './filters.js';
import { intake, watchIntake } from './intake.js';
import { reportFailure } from './names.js';
import { openGame } from './open.js';

const PAGE = 50;
/** While a file is read the library changes many times a second; asking each time would slow it. */
const REFRESH_MS = 1000;

export class Listing {
  /** @type {Awaited<ReturnType<typeof import('../../data/library/worker/search.js').list>> | undefined} */
  found;
  /** @type {unknown} why there is no answer */
  failure;
  /** @type {Unreadable[]} */
  unreadable = [];
  /** The ids of the games ticked, or `all` those found. @type {Set<string> | 'all'} */
  ticked = new Set();
  /** The filter that `found` answers. @type {Filter | undefined} */
  #answered;
  #filed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #screen;
  #name = currentPlace().name;
  #shown;

  /** @param {Screen} screen whose address holds the filter */
  constructor(screen) {
    const { left: signal, handover } = screen;
    this.#screen = screen;
    this.filter = filterOf(Object.fromEntries(screen.params));
    this.#shown = (Math.floor((handover?.rank ?? 0) / PAGE) + 1) * PAGE;
    watchLibrary(() => this.#refreshSoon(), signal);
    watchIntake(() => (intake?.isReading ? screen.requestUpdate() : this.refresh()), signal);
    journal.watch(() => this.file(), signal);
    this.file().then(() => askLibrary('warmUp').catch(() => {}));
  }

  /** Whether the count is that of this filter, and of all that is on its way into the library. */
  get isSettled() {
    return this.#answered === this.filter && this.#filed && !this.#timer && !intake?.isReading;
  }

  /** Without `in`, the screen that opens files would not show its list again. */
  get #params() {
    return this.#name === 'games' ? { in: '', ...this.filter } : this.filter;
  }

  get hasMore() {
    return (this.found?.count ?? 0) > this.#shown;
  }

  get tickedCount() {
    return this.ticked === 'all' ? (this.found?.count ?? 0) : this.ticked.size;
  }

  /** The games ticked or, if there is none, all those found. */
  get selection() {
    const ids = this.ticked === 'all' || this.ticked.size === 0 ? undefined : [...this.ticked];
    return { filter: this.filter, ids };
  }

  /** The collection on show, if it is one. */
  get collection() {
    return this.found?.collections.find(({ id }) => id === this.filter.in);
  }

  file = coalesced(async () => {
    this.unreadable = await fileAll().catch((error) => (this.found && reportFailure(error), []));
    this.#filed = true;
    await this.refresh();
  });

  #ask = coalesced(async () => {
    const { filter } = this;
    try {
      this.found = await askLibrary('list', filter, this.#shown);
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
      this.found &&= { ...this.found, count: 0, games: [] };
    }
    this.#answered = filter;
    this.#screen.requestUpdate();
  });

  refresh() {
    clearTimeout(this.#timer);
    this.#timer = this.#answered = undefined;
    return this.#ask();
  }

  #refreshSoon() {
    const busy = intake?.isReading || !this.#filed;
    this.#timer ??= setTimeout(() => this.refresh(), busy ? REFRESH_MS : 0);
  }

  /** @param {Filter} change */
  narrow = (change) => {
    this.filter = filterOf({ ...this.filter, ...change });
    this.#shown = PAGE;
    this.#screen.remember({ params: this.#params });
    this.tick(new Set());
    this.#ask();
  };

  /** Forgets the filter for another. @param {Filter} filter */
  start(filter) {
    this.filter = {};
    this.narrow(filter);
  }

  showMore() {
    this.#shown += PAGE;
    this.#ask();
  }

  /** @param {Listing['ticked']} ticked */
  tick(ticked) {
    this.ticked = ticked;
    this.#screen.requestUpdate();
  }

  /** @param {string} id */
  async toggle(id) {
    const ticked = new Set(
      this.ticked === 'all'
        ? (await askLibrary('places', this.selection)).map((game) => game.id)
        : this.ticked,
    );
    if (!ticked.delete(id)) ticked.add(id);
    this.tick(ticked);
  }

  /** @type {(game: Listed, rank: number) => void} */
  open(game, rank) {
    if (this.#screen.isLeaving) return;
    this.#screen.remember({ params: this.#params, handover: { rank } });
    openGame(game, { screen: this.#name, filter: this.#params });
  }
}
