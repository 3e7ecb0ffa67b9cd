/** @import { BoardOptions } from '../../board/board.js' */
/** @import { Exercise } from '../../table/drill.js' */
/** @import { Button } from '../ui/buttons.js' */
/** @import { Screen } from '../ui/screen.js' */
import { html, nothing } from 'lit';
import { Drill } from '../../table/drill.js';
import { MoveField } from '../../widgets/move-field.js';
import { tableFor } from '../ui/boards.js';
import { button } from '../ui/buttons.js';
import { stage } from '../ui/stage.js';
import { stepperFor } from '../ui/steps.js';
import { t } from '../ui/words.js';
import { coach } from './coach.js';

/** An exercise on its board, with the coach and the buttons: the same on every screen. */
export class ExercisePanel {
  #field;
  #steps;

  /**
   * @param {Screen} screen
   * @param {Partial<BoardOptions>} [options]
   */
  constructor(screen, options) {
    const table = (this.table = tableFor(screen, options));
    const steps = (this.#steps = stepperFor(screen, table));
    const drill = (this.drill = new Drill(table, () => steps.play(table.tree.current.line())));
    this.#field = new MoveField(table);
    screen.left.addEventListener('abort', () => drill.stop());
    screen.classList.add('coached');
    screen.keepFocus(
      () => screen.find('.actions > :first-child:not([data-action=hint])') ?? table.board,
    );
  }

  /** @type {(exercise: Exercise, question: string) => void} */
  start(exercise, question) {
    const { board } = this.table;
    this.drill.start(exercise);
    board.set({ orientation: this.drill.side });
    board.announce(`${question} ${board.describe('position')}`);
  }

  /** Hint, or after the engine has failed the way to ask it again. @param {() => void} [own] in place of the drill's */
  hint(own) {
    const { drill } = this;
    if (drill.thinker.failure)
      return button({ label: t('common.retry'), action: 'retry', onClick: () => drill.retry() });
    const [disabled, onClick] = [!own && !drill.canHint, own ?? (() => drill.hint())];
    return button({ label: t('drill.hint'), icon: 'hint', action: 'hint', disabled, onClick });
  }

  /**
   * The buttons of an exercise in a series, and once it is over those that step through its solution.
   * @param {{ next: () => unknown, nextLabel?: string, skip?: () => unknown, secret?: boolean, after?: Button[] }} ways
   *   `secret`: the solution is never shown; `after`: more to do once it is over
   */
  actions({ next, nextLabel = t('drill.next'), skip = next, secret, after = [] }) {
    if (this.drill.over) {
      return html`<div class="actions choices">
          ${button({ label: nextLabel, icon: 'next', kind: 'primary', action: 'next', onClick: next })}
          ${after.map(button)}
        </div>
        ${this.#steps.element}`;
    }
    return html`<div class="actions choices">
      ${this.hint()}
      ${secret ? nothing : button({ label: t('drill.reveal'), action: 'reveal', onClick: () => this.drill.reveal() })}
      ${button({ label: t('drill.skip'), action: 'skip', onClick: skip })}
    </div>`;
  }

  /**
   * @param {object} parts
   * @param {unknown} parts.heading
   * @param {unknown} parts.question
   * @param {Parameters<typeof coach>[1]} [parts.message] in place of the drill's
   * @param {unknown} parts.actions
   * @param {unknown} [parts.overlay] on the board
   * @param {boolean} [parts.typed] whether moves can be typed
   */
  render({ heading, question, message = this.drill.message, actions, overlay, typed = true }) {
    return stage({
      board: [this.table.board.element, overlay],
      panel: html`<header class="heading bar">${heading}</header>
        ${coach(question, message)} ${actions}
        <div class="typed" ?hidden=${!typed}>${this.#field.element}</div>`,
    });
  }
}
