/** @import { Side } from '../../../wasm/types.js' */
/** @import { Damier } from '../ui/screen.js' */
/** @import { Entry } from './collection.js' */
import { html, nothing } from 'lit';
import { Board } from '../../board/board.js';
import { isUnreadable } from '../../game/pdn-problems.js';
import { RecordView } from '../../game/record-view.js';
import { GameRecord, pathTo } from '../../game/record.js';
import { go } from '../router.js';
import { settings } from '../settings/settings.js';
import { button, tool } from '../ui/buttons.js';
import { openDialog } from '../ui/dialog.js';
import { stage } from '../ui/stage.js';
import { common } from '../ui/words.js';
import { copyGame, downloadGames } from './export.js';
import { headingOf } from './list.js';
import { words } from './words.js';

/** @typedef {Pick<Entry, 'game' | 'excerpts' | 'index'>} Shown */

/** One game on the board. Event: `change`, for what a reload should come back to. */
export class Viewer extends EventTarget {
  #board = new Board({ language: settings().language });
  #view = new RecordView({ board: this.#board });
  #damier;
  #record;

  /**
   * @param {Damier} damier
   * @param {Shown} entry
   * @param {{ ply?: number, side?: Side }} place
   */
  constructor(damier, entry, { ply = 0, side = 'white' }) {
    super();
    this.#damier = damier;
    this.entry = entry;
    this.side = side;
    this.#record = new GameRecord(damier, entry.game);
    this.#record.goToPly(ply);
    this.#view.show(this.#record);
    this.#record.addEventListener('step', () => this.dispatchEvent(new Event('change')));
  }

  /** How much of the main line is played; in a variation, up to where it branches off. */
  get ply() {
    const main = this.#record.mainLine;
    return pathTo(this.#record.current).filter((node) => main[node.ply] === node).length - 1;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#view.key(event);
  }

  dispose() {
    this.#view.dispose();
  }

  #showTags() {
    const { tags, result, fen } = this.entry.game;
    const all = Object.entries({ ...tags, Result: result, FEN: fen }).filter(([, value]) => value);
    return openDialog({
      title: words().details,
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

  #actions() {
    const t = words();
    const damier = this.#damier;
    const { game } = this.entry;
    const handover = () => ({ game, ply: this.ply, side: this.side });
    const flip = () => {
      this.side = this.side === 'white' ? 'black' : 'white';
      this.dispatchEvent(new Event('change'));
    };
    const save = () => downloadGames(damier, [game], headingOf(this.entry).title);
    const share = async () =>
      (await import('../share/dialog.js')).openShare({ damier, ...handover() });
    /** @param {string} name */
    const handTo = (name) => () => go(name, { handover: handover() });
    return html`<div class="row handover">
        ${game.moves.length > 0 ? button({ label: t.review, icon: 'chart', kind: 'primary', action: 'review', onClick: handTo('review') }) : nothing}
        ${button({ label: t.analyse, icon: 'search', action: 'analysis', onClick: handTo('analysis') })}
      </div>
      <div class="toolbar">
        ${tool({ label: t.flip, icon: 'flip', action: 'flip', onClick: flip })}
        ${tool({ label: t.details, icon: 'list', action: 'details', onClick: () => this.#showTags() })}
        ${tool({ label: common().copy, icon: 'copy', action: 'copy', onClick: () => copyGame(damier, game) })}
        ${tool({ label: common().download, icon: 'download', action: 'download', onClick: save })}
        ${tool({ label: t.share, icon: 'share', action: 'share', onClick: share })}
      </div>`;
  }

  /** @param {{ navigation: unknown, problems: unknown }} parts */
  render({ navigation, problems }) {
    const { language, numbers } = settings();
    const { game } = this.entry;
    const { title, details } = headingOf(this.entry);
    const heading = html`<div class="names">
      <h2>${title}</h2>
      <p class="muted">${details}</p>
    </div>`;
    if (isUnreadable(game)) {
      return html`<div class="page">
        <div class="row">${navigation}</div>
        ${heading} ${problems}
      </div>`;
    }
    const spoken = this.#board.options.language;
    this.#board.set({ language, numbers, orientation: this.side });
    if (spoken !== language) this.#view.update();
    this.#view.moves.classList.add('grow');
    return stage({
      above: navigation,
      board: this.#board.element,
      below: this.#view.steps,
      panel: html`${heading}
      ${
        game.problems.length > 0
          ? html`<section class="problems" tabindex="0" aria-label=${words().problems}>
              ${problems}
            </section>`
          : nothing
      }
      ${this.#view.moves} ${this.#actions()}`,
    });
  }
}
