/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Listed } from '../../data/library/types.js' */
/** @import { Handover } from '../../ui/router.js' */
/** @import { Screen } from '../../ui/screen.js' */
/** @import { Excerpt } from './excerpts.js' */
import { html, nothing } from 'lit';
import { opposite } from '../../../board/geometry.js';
import { isUnreadable } from '../../../model/pdn-problems.js';
import { showMarks } from '../../../widgets/marks.js';
import { MoveList } from '../../../widgets/move-list.js';
import { journal } from '../../data/games.js';
import { askLibrary, isTemporary } from '../../data/library/client.js';
import { downloadGames, pdnFileOf } from '../../parts/library/actions.js';
import { fileAll } from '../../parts/library/filing.js';
import { headingOf, reportFailure } from '../../parts/library/names.js';
import { isBeingPlayed, openGame } from '../../parts/library/open.js';
import { addToSet } from '../../parts/sets/add.js';
import { openShare } from '../../parts/share/dialog.js';
import { bookFor } from '../../parts/study/book.js';
import { KeptGame } from '../../parts/study/kept-game.js';
import { gamesOf } from '../../parts/study/library-games.js';
import { displayFor } from '../../ui/boards.js';
import { Bookmark } from '../../ui/bookmark.js';
import { button, tool } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { go } from '../../ui/router.js';
import { stage } from '../../ui/stage.js';
import { stepperFor } from '../../ui/steps.js';
import { copy } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';
import { problemsOf } from './problems.js';
import { readingOf } from './reading.js';

/** A longer text makes a text field crawl. */
export const MAX_EDITED = 200_000;

/** @typedef {NonNullable<Awaited<ReturnType<typeof fetchGame>>>} Shown */

/**
 * All that the viewer needs of a game; undefined if the library no longer has it.
 * @param {Damier} damier
 * @param {Handover} visit with its `id`, and the `list` that it was chosen from, if any
 */
export async function fetchGame(damier, visit) {
  const { id = '', list } = visit;
  await fileAll().catch(() => {});
  const entry = await askLibrary('game', id);
  // A game that has been taken up again since is for Play alone.
  if (!entry || isBeingPlayed({ ...entry, played: entry.version?.data.options })) return undefined;
  const reading = readingOf(damier, entry.origin?.text ?? entry.text, entry.origin);
  return { entry, reading, visit, around: list && (await askLibrary('around', list.filter, id)) };
}

/** One game of the library on the board, with the notes that were made on it. */
export class Viewer {
  #list;
  #stepper;
  #display;
  #bookmark;
  #book;
  #screen;
  #onCorrect;
  #shown;
  #kept;
  #open = true;

  /**
   * @param {Screen} screen
   * @param {Shown} shown
   * @param {(id: string, text: string, excerpt: Excerpt) => void} onCorrect
   */
  constructor(screen, shown, onCorrect) {
    const display = (this.#display = displayFor(screen));
    this.#screen = screen;
    this.#onCorrect = onCorrect;
    this.#list = new MoveList(display, 'book');
    this.#list.element.classList.add('grow');
    this.#stepper = stepperFor(screen, display);
    this.#bookmark = new Bookmark(
      () => (this.#open ? { ...this.#kept.handover, list: this.#shown.visit.list } : undefined),
      screen.left,
    );
    display.on('step', () => this.#bookmark.soon());
    this.#book = bookFor(screen, () => this.#kept);
    showMarks(display);
    this.#shown = shown;
    this.#kept = this.#keep();
  }

  #keep() {
    const { damier } = this.#screen;
    const { entry, reading, visit } = this.#shown;
    const { id, version } = entry;
    if (version) journal.of(id).take(version);
    const { place, ply = place ? undefined : 0, side, updated } = visit;
    const kept = new KeptGame(damier, {
      id,
      game: reading.game,
      asPlayed: true,
      ply,
      place,
      side,
      updated,
    });
    this.#display.board.set({ orientation: kept.side });
    this.#display.show(kept.tree);
    this.#bookmark.soon();
    return kept;
  }

  close() {
    this.#open = false;
    this.#stepper.pause();
  }

  /** @param {Listed} game */
  async #turnTo(game) {
    const { list } = this.#shown.visit;
    if (isBeingPlayed(game)) return openGame(game);
    const shown = await fetchGame(this.#screen.damier, {
      id: game.id,
      ply: game.ply,
      side: this.#kept.side,
      list,
    });
    if (!shown || this.#screen.left.aborted) return undefined;
    this.#shown = shown;
    this.#kept = this.#keep();
    return this.#screen.requestUpdate();
  }

  #showTags() {
    const { tags, result, root } = this.#kept.tree;
    const all = Object.entries({ ...tags, Result: result, FEN: root.fen }).filter(
      ([, value]) => value,
    );
    return openDialog({
      title: t('games.details'),
      body: () =>
        html`<dl class="game-tags">
          ${all.map(
            ([name, value]) =>
              html`<dt>${name}</dt>
                <dd>${value}</dd>`,
          )}
        </dl>`,
    });
  }

  #navigation() {
    const {
      around,
      visit: { list },
    } = this.#shown;
    if (!around)
      return button({
        label: t('games.other'),
        icon: 'upload',
        kind: 'quiet',
        action: 'other',
        onClick: () => go('games'),
      });
    const { rank, count } = around;
    const toList = () =>
      go(list.screen, { params: list.filter, handover: { rank: Math.max(0, rank) } });
    /** @param {'previous' | 'next'} name */
    const neighbour = (name) =>
      tool({
        label: t(`games.${name}`),
        icon: name,
        bare: true,
        action: `${name}-game`,
        disabled: !around[name],
        onClick: () => this.#turnTo(around[name]).catch(reportFailure),
      });
    return html`${button({ label: t('games.list'), icon: 'list', kind: 'quiet', action: 'list', onClick: toList })}
      <div class="neighbours">
        ${neighbour('previous')}
        <span role="status"
          >${rank < 0 ? nothing : t('games.rank', { index: rank + 1, games: count })}<span
            class="visually-hidden"
          >
            ${headingOf(this.#shown.entry).title}</span
          ></span
        >
        ${neighbour('next')}
      </div>`;
  }

  /** The list that this game was chosen from. @returns {import('../../parts/share/subject.js').Series | undefined} */
  #series() {
    const { around, visit, entry } = this.#shown;
    if (!around || around.rank < 0) return undefined;
    const read = async () => {
      const games = await gamesOf(this.#screen.damier, { filter: visit.list.filter });
      const index = games.findIndex(({ id }) => id === entry.id);
      return { games: games.map(({ game }) => game), index };
    };
    return { count: around.count, read };
  }

  #actions() {
    const kept = this.#kept;
    const { entry, reading } = this.#shown;
    const selection = { filter: {}, ids: [entry.id] };
    const flip = () => {
      kept.side = opposite(kept.side);
      this.#display.board.set({ orientation: kept.side });
      this.#bookmark.soon();
    };
    const save = () => downloadGames(selection, headingOf(entry).title).catch(reportFailure);
    const copyGame = () =>
      copy(pdnFileOf(selection).then((file) => file.text())).catch(reportFailure);
    const share = () => openShare(kept.tree, kept.side, this.#series());
    /** @param {string} name */
    const handTo = (name) => () => this.#bookmark.leaveFor(name, kept.handover);
    return html`<div class="row handover">
        ${reading.game.moves.length > 0 ? button({ label: t('games.review'), icon: 'chart', kind: 'primary', action: 'review', onClick: handTo('review') }) : nothing}
        ${button({ label: t('games.analyse'), icon: 'search', action: 'analysis', onClick: handTo('analysis') })}
        ${button({ label: t('games.exercise'), icon: 'puzzle', action: 'exercise', onClick: () => addToSet(kept.tree) })}
      </div>
      <div class="toolbar">
        ${tool({ label: t('games.flip'), icon: 'flip', action: 'flip', onClick: flip })}
        ${tool({ label: t('games.details'), icon: 'list', action: 'details', onClick: () => this.#showTags() })}
        ${tool({ label: t('common.copy'), icon: 'copy', action: 'copy', onClick: copyGame })}
        ${tool({ label: t('common.download'), icon: 'download', action: 'download', onClick: save })}
        ${tool({ label: t('games.print'), icon: 'print', action: 'print', onClick: () => print() })}
        ${tool({ label: t('games.share'), icon: 'share', action: 'share', onClick: share })}
      </div>`;
  }

  render() {
    const { entry, reading } = this.#shown;
    const { game, text } = reading;
    const { title, details } = headingOf(entry);
    const correct = (/** @type {Excerpt} */ excerpt) => this.#onCorrect(entry.id, text, excerpt);
    const problems = problemsOf(reading, text.length > MAX_EDITED ? undefined : correct);
    const heading = html`<div class="names">
      <h2>${title}</h2>
      <p class="muted">${details}</p>
    </div>`;
    if (isUnreadable(game)) {
      return html`<div class="page">
        <div class="row">${this.#navigation()}</div>
        ${heading} ${problems}
      </div>`;
    }
    const staged = stage({
      above: this.#navigation(),
      board: this.#display.board.element,
      below: this.#stepper.element,
      panel: html`${heading}
      ${isTemporary ? html`<p class="callout bad">${t('library.temporary')}</p>` : nothing}
      ${
        game.problems.length > 0
          ? html`<section class="problems" tabindex="0" aria-label=${t('games.problems')}>
              ${problems}
            </section>`
          : nothing
      }
      ${this.#list.element} ${this.#actions()}`,
    });
    return [staged, this.#book];
  }
}
