/** @import { Screen } from '../../ui/screen.js' */
/** @import { Assignment } from './assignment.js' */
import { html, nothing } from 'lit';
import { Drill } from '../../../table/drill.js';
import { coach } from '../../../widgets/coach.js';
import { MoveField } from '../../../widgets/move-field.js';
import { solverOf, writeMoves } from '../../data/homework.js';
import { tableFor } from '../../ui/boards.js';
import { button } from '../../ui/buttons.js';
import { keepMovesWhole } from '../../ui/moves.js';
import { go, remember } from '../../ui/router.js';
import { stage } from '../../ui/stage.js';
import { t } from '../../ui/words.js';
import { backLink, medal } from './parts.js';

/** The exercises of a set on the board, one after the other. Each try is noted as it is made. */
export class Attempt {
  /** The position in which a hint was last given: a second would name the move. @type {string | undefined} */
  #hinted;
  #mistakesNoted = 0;
  #assignment;
  #index;
  #table;
  #drill;
  #field;

  /**
   * @param {Screen} screen
   * @param {Assignment} assignment
   * @param {number} index
   */
  constructor(screen, assignment, index) {
    const table = (this.#table = tableFor(screen));
    const drill = (this.#drill = new Drill(table));
    this.#assignment = assignment;
    this.#index = index;
    this.#field = new MoveField(table);
    // After the drill's own listener, which has judged the move by then.
    table.on('move', ({ ply }) => {
      if (drill.mistakes === this.#mistakesNoted) return;
      this.#mistakesNoted = drill.mistakes;
      assignment.note(this.#task, ({ mistakes, wrong }) => ({
        mistakes: mistakes + 1,
        wrong: wrong || ply.input,
      }));
    });
    table.on('solved', () => {
      assignment.note(this.#task, () => ({ outcome: 'solved' }));
      screen.requestUpdate();
    });
    screen.classList.add('coached');
    screen.left.addEventListener('abort', () => drill.stop());
    screen.keepFocus(() => (this.#over ? screen.find('.actions > *') : table.board));
    this.#begin();
  }

  get #task() {
    return this.#assignment.homework.tasks[this.#index];
  }

  get #over() {
    return this.#drill.status === 'solved' || this.#drill.status === 'revealed';
  }

  #begin() {
    const { board } = this.#table;
    const task = this.#task;
    this.#mistakesNoted = 0;
    this.#hinted = undefined;
    board.set({ orientation: solverOf(task) });
    this.#drill.start({ fen: task.fen, lines: task.lines });
    const number = t('sets.number', { number: this.#index + 1 });
    board.announce(`${number}. ${task.prompt} ${board.describe('position')}`);
  }

  #next() {
    const { params } = this.#assignment;
    const next = this.#assignment.nextAfter(this.#index);
    if (next < 0) return go('sets', { params, replace: true });
    this.#index = next;
    remember({ params: { ...params, solve: String(next + 1) } });
    return this.#begin();
  }

  #hint() {
    this.#hinted = this.#table.ply.fen;
    this.#assignment.note(this.#task, ({ hints }) => ({ hints: hints + 1 }));
    this.#drill.hint();
  }

  #reveal() {
    this.#assignment.note(this.#task, () => ({ outcome: 'seen' }));
    this.#drill.reveal();
  }

  #actions() {
    const next = { action: 'next', onClick: () => this.#next() };
    if (this.#over) {
      return html`${button({ ...next, label: t('sets.next'), icon: 'next', kind: 'primary' })}
      ${button({ label: t('drill.restart'), action: 'restart', onClick: () => this.#begin() })}`;
    }
    const disabled = this.#drill.status !== 'solving' || this.#hinted === this.#table.ply.fen;
    return [
      button({
        label: t('drill.hint'),
        icon: 'hint',
        action: 'hint',
        disabled,
        onClick: () => this.#hint(),
      }),
      this.#assignment.isOwn
        ? button({ label: t('drill.reveal'), action: 'reveal', onClick: () => this.#reveal() })
        : nothing,
      button({ ...next, label: t('sets.skip'), action: 'skip' }),
    ];
  }

  render() {
    const { homework, results } = this.#assignment;
    const task = this.#task;
    const shown = { text: keepMovesWhole(writeMoves(task, task.lines[0])), tone: 'info' };
    const question = `${t(`board.turn.${solverOf(task)}`)}. ${task.prompt || t('game.panel.findTheMove')}`;
    return stage({
      board: this.#table.board.element,
      panel: html`<header class="heading">
          ${backLink(this.#assignment.address(), homework.title)}
          <h2>
            <small>${homework.title}</small>
            ${t('sets.rank', { number: this.#index + 1, total: homework.tasks.length })}
          </h2>
          ${medal(results[this.#index])}
        </header>
        ${coach(question, this.#drill.status === 'revealed' ? shown : this.#drill.message)}
        <div class="actions">${this.#actions()}</div>
        <div class="typed">${this.#field.element}</div>`,
    });
  }
}
