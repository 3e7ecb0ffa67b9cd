// The opening tree: what the library's games went on with from the position on the board.
/** @import { Tally } from '../../../../wasm/archive.js' */
/** @import { Filter, Listed } from '../../data/library/types.js' */
/** @import { Workbench } from '../../parts/study/workbench.js' */
import { html, nothing } from 'lit';
import { coalesced } from '../../../../wasm/queue.js';
import { askLibrary, watchLibrary } from '../../data/library/client.js';
import { storeEntry } from '../../data/store.js';
import { fileAll } from '../../parts/library/filing.js';
import * as filters from '../../parts/library/filters.js';
import { describeFailure, summaryOf } from '../../parts/library/names.js';
import { openGame } from '../../parts/library/open.js';
import { button, tool } from '../../ui/buttons.js';
import { select } from '../../ui/fields.js';
import { go } from '../../ui/router.js';
import { t } from '../../ui/words.js';

const SHOWN_GAMES = 8;

/** White's wins, the draws and Black's wins, side by side. @param {Tally} tally */
const shares = ({ white, drawn, black }) =>
  html`<svg
    class="shares fill"
    viewBox="0 0 ${white + drawn + black || 1} 1"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <rect width=${white} height="1" fill="var(--white-man)" />
    <rect x=${white} width=${drawn} height="1" fill="#a39585" />
    <rect x=${white + drawn} width=${black} height="1" fill="var(--black-man)" />
  </svg>`;

export class Openings {
  #choice = storeEntry('openings').read() ?? { open: false, filter: {} };
  /** @type {Awaited<ReturnType<typeof import('../../data/library/worker/search.js').openings>> | undefined} */
  #found;
  /** @type {unknown} */
  #failure;
  /** The filter, with its position, that was asked last and that was answered last. */
  #asked = '';
  #answered = '';
  /** @type {Promise<unknown> | undefined} */
  #filed;
  /** A phone shows the fields on request, to leave room for the moves. */
  #narrowing = false;
  #bench;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    watchLibrary(() => this.#choice.open && this.#ask(), bench.screen.left);
  }

  get #filter() {
    return { ...this.#choice.filter, fen: this.#bench.tree.current.fen };
  }

  #ask = coalesced(async () => {
    await (this.#filed ??= fileAll().catch(() => {}));
    const filter = this.#filter;
    try {
      this.#found = await askLibrary('openings', filter, SHOWN_GAMES);
      this.#failure = undefined;
    } catch (error) {
      this.#failure = error;
    }
    this.#answered = JSON.stringify(filter);
    this.#bench.screen.requestUpdate();
  });

  /** @param {{ open?: boolean, filter?: Filter }} change */
  #choose(change) {
    this.#choice = { ...this.#choice, ...change };
    this.#asked = '';
    storeEntry('openings').write(this.#choice);
    this.#bench.screen.requestUpdate();
  }

  /** @type {(tally: Tally, onPlay: (moves: string[]) => void) => unknown} */
  #moveRow(tally, onPlay) {
    const { move, games, white, drawn, black } = tally;
    const decided = white + drawn + black;
    const won = JSON.parse(this.#answered).fen.startsWith('W') ? white : black;
    const score =
      decided > 0 ? t('analysis.openings.score', { share: (won + drawn / 2) / decided }) : '–';
    const walk = () => {
      this.#bench.kept.isBrowsing = true;
      onPlay([move]);
      this.#bench.kept.isBrowsing = false;
    };
    return html`<li>
      <button
        type="button"
        class="entry bar"
        data-move=${move}
        data-repeat="opening"
        title=${t('analysis.openings.results', tally)}
        @click=${() => this.#answered === this.#asked && walk()}
      >
        <b>${move}</b> <span>${t('analysis.openings.times', { games })}</span> ${shares(tally)}
        <span>${score}</span>
      </button>
    </li>`;
  }

  /** @param {Listed} game */
  #gameRow(game) {
    const { title, result } = summaryOf(game);
    const open = () => openGame(game, { screen: 'history', filter: this.#filter });
    return html`<li>
      <button type="button" class="entry bar" data-id=${game.id} @click=${open}>
        <span class="fill ellipsis">${title}</span> ${result === '*' ? nothing : result}
      </button>
    </li>`;
  }

  /** @param {(moves: string[]) => void} onPlay */
  #tree(onPlay) {
    if (this.#failure) return html`<p role="alert">${describeFailure(this.#failure)}</p>`;
    if (!this.#found) return nothing;
    const { moves, games, count } = this.#found;
    if (count === 0) return html`<p class="muted">${t('analysis.openings.none')}</p>`;
    const showAll = () => go('history', { params: this.#filter });
    return html`<ul aria-label=${t('analysis.openings.moves')}>
        ${moves.map((tally) => this.#moveRow(tally, onPlay))}
      </ul>
      <ul aria-label=${t('analysis.openings.games')}>
        ${games.map((game) => this.#gameRow(game))}
      </ul>
      ${count > games.length ? button({ label: t('analysis.openings.all'), kind: 'quiet', action: 'all-games', onClick: showAll }) : nothing}`;
  }

  /** @param {(moves: string[]) => void} onPlay */
  render(onPlay) {
    const { open, filter } = this.#choice;
    const wanted = JSON.stringify(this.#filter);
    if (open && wanted !== this.#asked) {
      this.#asked = wanted;
      this.#ask();
    }
    /** @param {Filter} change */
    const narrow = (change) => this.#choose({ filter: filters.filterOf({ ...filter, ...change }) });
    const limits = filters.describeLimits(filter);
    const toggled = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
      target.open === open || this.#choose({ open: target.open });
    const toggleFields = () => {
      this.#narrowing = !this.#narrowing;
      this.#bench.screen.requestUpdate();
    };
    const count = this.#found && t('analysis.openings.count', { games: this.#found.count });
    const scope = [count, filter.q, filter.side && t(`library.sides.${filter.side}`)];
    const fields = () =>
      html`<div role="group" aria-label=${t('library.openings')} tabindex="-1" data-refuge>
        ${tool({ label: t('library.filters'), icon: 'settings', bare: true, action: 'filters', pressed: this.#narrowing, onClick: toggleFields })}
        <div class="narrowing even unlabelled typing ${this.#narrowing ? 'asked' : ''}">
          ${filters.wordsField({ filter, narrow }, t('analysis.openings.player'))}
          ${filter.q?.trim() ? select({ label: t('library.side'), ...filters.sideChoice({ filter, narrow }) }) : nothing}
          ${filters.collectionField({ filter, narrow }, this.#found?.collections ?? [])}
        </div>
        ${limits ? button({ label: limits, icon: 'close', kind: 'quiet', action: 'clear-limits', onClick: () => narrow(filters.NO_LIMITS) }) : nothing}
        ${this.#tree(onPlay)}
      </div>`;
    return html`<details
      class="openings small box"
      .open=${open}
      @toggle=${toggled}
      aria-busy=${open && wanted !== this.#answered}
    >
      <summary class="ellipsis">
        ${t('library.openings')}
        <span class="muted">${open ? scope.filter(Boolean).join(' · ') : nothing}</span>
      </summary>
      ${open ? fields() : nothing}
    </details>`;
  }
}
