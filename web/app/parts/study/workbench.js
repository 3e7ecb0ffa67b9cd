/** @import { Screen } from '../../ui/screen.js' */
/** @import { KeptGame } from './kept-game.js' */
import { html, nothing } from 'lit';
import { opposite } from '../../../board/geometry.js';
import { describeTags } from '../../../model/notes.js';
import { showMarks } from '../../../widgets/marks.js';
import { MoveField } from '../../../widgets/move-field.js';
import { MoveList } from '../../../widgets/move-list.js';
import { scoreBar } from '../../../widgets/score.js';
import { tableFor } from '../../ui/boards.js';
import { Bookmark } from '../../ui/bookmark.js';
import { stage } from '../../ui/stage.js';
import { stepperFor } from '../../ui/steps.js';
import { t } from '../../ui/words.js';
import { openShare } from '../share/dialog.js';

/** A kept game on a board where moves can be tried: what analysis and review have in common. */
export class Workbench {
  #showing = new AbortController();
  #explore;
  #list;
  #field;

  /**
   * @param {Screen} screen
   * @param {KeptGame} kept
   * @param {'line' | 'aside'} explore
   */
  constructor(screen, kept, explore) {
    const table = (this.table = tableFor(screen));
    this.board = table.board;
    this.kept = kept;
    this.stepper = stepperFor(screen, table);
    this.bookmark = new Bookmark(() => this.kept.handover, screen.left);
    this.#explore = explore;
    this.#list = new MoveList(table, 'book');
    this.#field = new MoveField(table);
    for (const type of /** @type {const} */ (['step', 'edit']))
      table.on(type, () => this.bookmark.soon());
    showMarks(table);
    screen.left.addEventListener('abort', () => this.#showing.abort());
    /** The focus stays in the part of the panel that it was in. @type {HTMLElement | null} */
    let refuge = null;
    screen.addEventListener('focusin', ({ target }) => {
      refuge = /** @type {Element} */ (target).closest('[data-refuge]');
    });
    screen.keepFocus(() => (refuge?.isConnected ? refuge : screen.find('[data-refuge]')));
    this.show(kept);
  }

  get tree() {
    return this.kept.tree;
  }

  /** @param {KeptGame} kept */
  show(kept) {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.kept = kept;
    kept.noteAid();
    kept.follow(this.#showing.signal);
    this.board.set({ orientation: kept.side });
    this.table.start(kept.tree, { explore: this.#explore });
  }

  flip() {
    this.kept.side = opposite(this.kept.side);
    this.board.set({ orientation: this.kept.side });
    this.bookmark.soon();
  }

  share() {
    return openShare(this.tree, this.kept.side);
  }

  /** The move list, with the board's remark on a refused move above it. */
  moves() {
    const { message } = this.table;
    const tone = message?.tone === 'info' ? '' : 'bad';
    return html`<div class="record grow">
      ${message ? html`<p class="callout remark ${tone}">${message.text}</p>` : nothing}
      ${this.#list.element}
    </div>`;
  }

  typing() {
    return html`<div class="typing no-print">${this.#field.element}</div>`;
  }

  /** @param {{ score: import('../../../widgets/score.js').Score | undefined, panel: unknown, tools?: unknown }} parts `score` is for White; `tools` stand beside the stepping buttons */
  render({ score, panel, tools }) {
    const { players, details } = describeTags(this.tree.tags, t.language);
    return html`<div class="study">
      ${stage({
        above: html`<p class="heading"><b>${players}</b> <span class="muted">${details}</span></p>
          ${score === undefined ? nothing : scoreBar(score, t)}`,
        board: this.board.element,
        below: [this.stepper.element, tools],
        panel,
      })}
    </div>`;
  }
}
