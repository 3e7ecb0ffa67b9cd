/** @import { Screen } from '../../ui/screen.js' */
/** @import { Puzzle } from './collection.js' */
import { html } from 'lit';
import { Drill } from '../../../table/drill.js';
import { engineRefutation } from '../../../table/refutation.js';
import { coach } from '../../../widgets/coach.js';
import { MoveField } from '../../../widgets/move-field.js';
import { MoveList } from '../../../widgets/move-list.js';
import { tableFor } from '../../ui/boards.js';
import { button } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { keepMovesWhole } from '../../ui/moves.js';
import { go, remember } from '../../ui/router.js';
import { stage } from '../../ui/stage.js';
import { t } from '../../ui/words.js';
import { aimOf, sheetAddressOf, solutionOf } from './collection.js';
import { noteAnswer, noteAs, noteResult, noteSolved, readResults } from './progress.js';
import { seriesOf } from './series.js';
import { medal } from './sheet.js';
import { themeAddressOf } from './themes.js';
import { praiseOf, promptOf, themeLink, themeOf } from './wording.js';

/** Puzzles on the board, one after the other. */
export class Attempt {
  #grades;
  /** The name of the series that the puzzle was opened in. @type {string | null} */
  #series;
  #answered = false;
  #puzzle;
  #table;
  #drill;
  #field;
  #list;

  /**
   * @param {Screen} screen
   * @param {Puzzle[][]} grades
   * @param {Puzzle} puzzle
   */
  constructor(screen, grades, puzzle) {
    const table = tableFor(screen);
    const drill = new Drill(table);
    this.#grades = grades;
    this.#series = screen.params.get('series');
    this.#puzzle = puzzle;
    this.#table = table;
    this.#drill = drill;
    this.#field = new MoveField(table);
    this.#list = new MoveList(table, 'sheet');
    table.on('change', () => {
      if (drill.mistakes + drill.hints === 0) return;
      this.#answer(false);
      if (!readResults()[this.#puzzle.fen]) noteAs('tried', this.#puzzle);
    });
    table.on('solved', () => {
      this.#answer(true);
      noteSolved(this.#puzzle);
      this.#announceTheme();
      screen.requestUpdate();
    });
    screen.left.addEventListener('abort', () => drill.stop());
    screen.keepFocus(() => (this.#over ? screen.find('.actions > *') : table.board));
    this.#begin(puzzle);
  }

  get #over() {
    return this.#drill.status === 'solved' || this.#drill.status === 'revealed';
  }

  /** @param {Puzzle} puzzle */
  #begin(puzzle) {
    this.#puzzle = puzzle;
    this.#answered = false;
    const { board, tree } = this.#table;
    // The trap that was to be avoided is the whole lesson of such a puzzle.
    const refute = aimOf(puzzle) === 'defence' ? engineRefutation(tree.damier) : undefined;
    this.#drill.start({ fen: puzzle.fen, lines: [puzzle.line], refute });
    board.set({ orientation: puzzle.side });
    board.announce(`${this.#title}. ${promptOf(puzzle)} ${board.describe('position')}`);
  }

  #announceTheme() {
    const theme = themeOf(this.#puzzle, this.#series);
    if (theme)
      this.#table.board.announce(t('puzzles.themes.named', { name: t(`themes.${theme}.name`) }));
  }

  /** The theme that is being drilled, if any. */
  get #drilled() {
    return this.#puzzle.themes.find((theme) => theme === this.#series);
  }

  /** The first thing that the player does is their answer. @param {boolean} right */
  #answer(right) {
    if (!this.#answered) noteAnswer(this.#grades, this.#puzzle, right);
    this.#answered = true;
  }

  #next() {
    const params = seriesOf(this.#series)(this.#grades, this.#puzzle.fen);
    const next = this.#grades.flat().find(({ fen }) => fen === params?.fen);
    if (!next) return go('puzzles', { params, replace: Boolean(params) });
    this.#series = params?.series ?? null;
    remember({ params });
    this.#begin(next);
  }

  #reveal() {
    this.#answer(false);
    noteResult(this.#puzzle, 'seen');
    this.#drill.reveal();
    this.#table.board.announce(solutionOf(this.#puzzle));
    this.#announceTheme();
  }

  #skip() {
    noteAs('skipped', this.#puzzle);
    this.#next();
  }

  #analyse() {
    const { fen, line, side } = this.#puzzle;
    const game = { fen, moves: line };
    go('analysis', { handover: { game, ply: 0, side } });
  }

  #actions() {
    if (this.#over) {
      const next = { label: t('puzzles.next'), action: 'next', onClick: () => this.#next() };
      return html`${button({ ...next, icon: 'next', kind: 'primary' })}
      ${button({ label: t('puzzles.again'), action: 'restart', onClick: () => this.#drill.restart() })}
      ${button({ label: t('puzzles.analyse'), action: 'analyse', onClick: () => this.#analyse() })}`;
    }
    return html`${button({ label: t('drill.hint'), icon: 'hint', action: 'hint', onClick: () => this.#drill.hint() })}
    ${button({ label: t('drill.reveal'), action: 'reveal', onClick: () => this.#reveal() })}
    ${button({ label: t('puzzles.skip'), action: 'skip', onClick: () => this.#skip() })}`;
  }

  #coach() {
    const { message, status } = this.#drill;
    const theme = themeLink(themeOf(this.#puzzle, this.#series));
    if (status === 'solved') {
      const praise = praiseOf(this.#puzzle, this.#table.tree.mainLine);
      return coach('', { text: html`${praise} ${theme}`, tone: 'success' });
    }
    if (status === 'revealed')
      return coach(t('drill.reveal'), {
        text: html`${keepMovesWhole(solutionOf(this.#puzzle))} ${theme}`,
        tone: 'info',
      });
    const tip = this.#puzzle.grade === 1 ? { text: t('puzzles.tip'), tone: 'info' } : null;
    return coach(promptOf(this.#puzzle), message ?? tip);
  }

  get #title() {
    const { fen, grade, number } = this.#puzzle;
    if (this.#series === 'daily' && seriesOf('daily')(this.#grades)?.fen === fen)
      return t('puzzles.today.title');
    if (this.#drilled) return t(`themes.${this.#drilled}.name`);
    return `${t(`puzzles.grades.${grade}.name`)} · ${t('puzzles.number', { number })}`;
  }

  render() {
    const puzzle = this.#puzzle;
    return stage({
      board: this.#table.board.element,
      panel: html`<header class="heading">
          <a
            class="tool"
            href="#puzzles"
            aria-label=${t('puzzles.allGrades')}
            title=${t('puzzles.allGrades')}
          >
            ${icon('previous')}
          </a>
          <h2>${this.#title}</h2>
          ${medal(readResults()[puzzle.fen])}
          <a
            class="tool"
            href=${this.#drilled ? themeAddressOf(this.#drilled) : sheetAddressOf(puzzle)}
            aria-label=${t('puzzles.sheets')}
            title=${t('puzzles.sheets')}
          >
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
