/** @import { Screen } from '../ui/screen.js' */
/** @import { Puzzle } from './collection.js' */
import { html } from 'lit';
import { MoveField } from '../../game/move-field.js';
import { MoveList } from '../../game/move-list.js';
import { Solver } from '../../game/solver.js';
import { coach } from '../lessons/coach.js';
import { createDesk, keepFocus } from '../lessons/desk.js';
import { gameAt, go, remember } from '../router.js';
import { button } from '../ui/buttons.js';
import { icon } from '../ui/icons.js';
import { stage } from '../ui/stage.js';
import { sheetAddressOf, solutionOf } from './collection.js';
import { firstOpen, noteResult, readResults } from './progress.js';
import { medal, solution } from './sheet.js';
import { solverWords, words } from './words.js';

/** Puzzles on the board, one after the other. */
export class Attempt {
  /** The answer has been seen, so finding it again earns no star. */
  #spoiled = false;
  #all;
  #puzzle;
  #game;
  #solver;
  #field;
  #list;

  /**
   * @param {Screen} screen
   * @param {Puzzle[]} all
   * @param {Puzzle} puzzle
   */
  constructor(screen, all, puzzle) {
    const desk = createDesk(screen);
    const solver = new Solver(desk);
    this.#all = all;
    this.#puzzle = puzzle;
    this.#game = desk.game;
    this.#solver = solver;
    this.#field = new MoveField(desk.game);
    this.#list = new MoveList(desk.game);
    solver.addEventListener('solved', () => {
      const helped = this.#spoiled || solver.mistakes + solver.hints > 0;
      noteResult(this.#puzzle, helped ? 'helped' : 'solved');
      screen.requestUpdate();
    });
    screen.left.addEventListener('abort', () => solver.stop());
    keepFocus(screen, () =>
      this.#over ? /** @type {HTMLElement} */ (screen.querySelector('.actions > *')) : desk.board,
    );
    this.#begin(puzzle);
  }

  get #over() {
    return this.#solver.status === 'solved' || this.#solver.status === 'revealed';
  }

  /** @param {Puzzle} puzzle */
  #begin(puzzle) {
    this.#puzzle = puzzle;
    this.#spoiled = false;
    this.#solver.start({ fen: puzzle.fen, lines: [puzzle.line] });
    const { board } = this.#game;
    board.announce(`${words().number(puzzle.number)}. ${board.describe('position')}`);
  }

  /** The rest of this grade, then what was skipped in it, then the harder grades. */
  #next() {
    const { grade, number } = this.#puzzle;
    const same = this.#all.filter((one) => one.grade === grade);
    const next =
      firstOpen([...same.slice(number), ...same.slice(0, number - 1)]) ??
      firstOpen(this.#all.filter((one) => one.grade > grade));
    if (!next) return go('puzzles');
    remember({ params: { fen: next.fen } });
    this.#begin(next);
  }

  #reveal() {
    noteResult(this.#puzzle, 'seen');
    this.#solver.reveal();
    this.#game.board.announce(solutionOf(this.#puzzle));
  }

  #restart() {
    this.#spoiled = true;
    this.#solver.restart();
  }

  #analyse() {
    const { fen, line } = this.#puzzle;
    const game = { ...gameAt(fen), moves: line.map((text) => ({ text })) };
    go('analysis', { handover: { game, ply: 0, side: 'white' } });
  }

  #actions() {
    const [t, s] = [words(), solverWords()];
    const next = { label: t.next, action: 'next', onClick: () => this.#next() };
    if (this.#over) {
      return html`${button({ ...next, icon: 'next', kind: 'primary' })}
      ${button({ label: t.again, action: 'restart', onClick: () => this.#restart() })}
      ${button({ label: t.analyse, action: 'analyse', onClick: () => this.#analyse() })}`;
    }
    return html`${button({ label: s.hint, icon: 'hint', action: 'hint', onClick: () => this.#solver.hint() })}
    ${button({ label: s.reveal, action: 'reveal', onClick: () => this.#reveal() })}
    ${button({ ...next, label: t.skip, action: 'skip' })}`;
  }

  #coach() {
    const { message, status } = this.#solver;
    const t = words();
    if (status === 'solved') {
      const { white, black } = this.#game.state.captured;
      return coach('', { text: t.solved(black, white), tone: 'success' });
    }
    if (status === 'revealed')
      return coach(solverWords().reveal, { text: solution(this.#puzzle), tone: 'info' });
    const tip = this.#puzzle.grade === 1 ? { text: t.tip, tone: 'info' } : null;
    return coach(`${solverWords().prompt.white}.`, message ?? tip);
  }

  render() {
    const t = words();
    const puzzle = this.#puzzle;
    return stage({
      board: this.#game.board.element,
      panel: html`<header class="heading">
          <a class="tool" href="#puzzles" aria-label=${t.allGrades} title=${t.allGrades}>
            ${icon('previous')}
          </a>
          <h2>${t.grades[puzzle.grade - 1].name} · ${t.number(puzzle.number)}</h2>
          ${medal(readResults()[puzzle.fen])}
          <a class="tool" href=${sheetAddressOf(puzzle)} aria-label=${t.sheets} title=${t.sheets}>
            ${icon('list')}
          </a>
        </header>
        ${this.#coach()}
        <div class="actions">${this.#actions()}</div>
        <div class="moves grow">${this.#list.element}</div>
        <div class="typed">${this.#field.element}</div>`,
    });
  }
}
