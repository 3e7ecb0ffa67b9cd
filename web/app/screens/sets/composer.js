/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Warning } from '../../../model/exercise.js' */
/** @import { SetExercise } from '../../data/kinds/sets.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { GameTree } from '../../../model/tree.js';
import { MoveField } from '../../../widgets/move-field.js';
import { MoveList } from '../../../widgets/move-list.js';
import { MOST, writeMoves } from '../../data/homework.js';
import { changeSet, numbersOf, sets } from '../../data/sets.js';
import { canStartAt, lineBetween, startingAt } from '../../parts/sets/exercises.js';
import { tableFor } from '../../ui/boards.js';
import { backLink, button, tool, toolLink } from '../../ui/buttons.js';
import { textField } from '../../ui/fields.js';
import { keepMovesWhole } from '../../ui/moves.js';
import { notify } from '../../ui/notices.js';
import { go } from '../../ui/router.js';
import { stage } from '../../ui/stage.js';
import { stepperFor } from '../../ui/steps.js';
import { t } from '../../ui/words.js';
import { examinerFor } from './examiner.js';
import { engineFailure, numberLabel } from './parts.js';

/** One exercise on its game: where it starts, what solves it, and what the engine says to that. */
export class Composer {
  /** @type {Ply | undefined} */
  #start;
  #screen;
  #id;
  #index;
  #exercise;
  #table;
  #widgets;
  #examiner;

  /**
   * @param {Screen} screen
   * @param {string} id of the set
   * @param {number} index
   * @param {SetExercise} exercise
   */
  constructor(screen, id, index, exercise) {
    const table = (this.#table = tableFor(screen));
    const tree = new GameTree(screen.damier, exercise.game);
    this.#screen = screen;
    this.#id = id;
    this.#index = index;
    this.#exercise = exercise;
    this.#start = tree.mainLine[exercise.start ?? -1];
    tree.goTo(this.#start ?? tree.root);
    table.start(tree, { explore: 'line' });
    this.#widgets = {
      list: new MoveList(table, 'book'),
      steps: stepperFor(screen, table),
      field: new MoveField(table),
    };
    this.#examiner = examinerFor(screen, id, () => this.#refresh());
    screen.classList.add('coached');
    screen.keepFocus(() => table.board);
    // Another tab may have put another exercise in this place.
    sets.watch(() => this.#isStale() && go('sets', { params: { id }, replace: true }), screen.left);
    this.#refresh();
    this.#examiner.run(index);
  }

  get #stored() {
    return sets.of(this.#id).read()?.exercises[this.#index];
  }

  #isStale() {
    return (
      JSON.stringify(this.#stored?.game) !== JSON.stringify(this.#exercise.game) ||
      this.#stored?.fen !== this.#exercise.fen
    );
  }

  /** Takes up what is stored, and puts its lines in the move list. */
  #refresh() {
    this.#exercise = this.#stored ?? this.#exercise;
    for (const line of this.#exercise.lines) this.#inTree(line);
    this.#screen.requestUpdate();
  }

  /** @param {string[]} line from the start */
  #inTree(line) {
    return this.#start ? this.#table.tree.add(this.#start.follow(line)) : [];
  }

  /** @param {Partial<SetExercise>} change */
  #change(change) {
    const before = structuredClone(this.#exercise);
    const { fen, lines } = { ...before, ...change };
    if (before.lines.some((line) => !lines.map(String).includes(String(line)))) {
      this.#offerUndo(t('sets.compose.replaced'), (exercises) => {
        // It may have been moved since.
        const index =
          exercises[this.#index]?.fen === fen
            ? this.#index
            : exercises.findIndex((one) => one.fen === fen);
        if (index >= 0) exercises[index] = { ...before, prompt: exercises[index].prompt };
        return { edit: String(index + 1) };
      });
    }
    changeSet(this.#id, ({ exercises }) => Object.assign(exercises[this.#index] ?? {}, change));
    this.#refresh();
    if ('lines' in change) this.#examiner.run(this.#index);
  }

  /** @param {string[][]} lines */
  #solveBy(lines) {
    this.#change({ lines: lines.map((line) => line.slice(0, MOST.plies)), opinion: undefined });
  }

  /** From the start to the position on the board. */
  get #line() {
    return this.#start && lineBetween(this.#start, this.#table.ply);
  }

  #startHere() {
    this.#start = this.#table.ply;
    this.#change(startingAt(this.#start));
  }

  /** @param {string[]} line */
  #show(line) {
    const start = /** @type {Ply} */ (this.#start);
    this.#widgets.steps.play([start, ...this.#inTree(line)]);
  }

  #moveUp() {
    const index = this.#index;
    changeSet(this.#id, ({ exercises }) =>
      exercises.splice(index - 1, 0, ...exercises.splice(index, 1)),
    );
    go('sets', { params: { id: this.#id, edit: String(index) }, replace: true });
  }

  #remove() {
    changeSet(this.#id, ({ exercises }) => exercises.splice(this.#index, 1));
    this.#offerUndo(
      t('sets.compose.removed'),
      (exercises) => void exercises.splice(this.#index, 0, this.#exercise),
    );
    go('sets', { params: { id: this.#id }, replace: true });
  }

  /** @type {(text: string, restore: (exercises: SetExercise[]) => { edit: string } | undefined) => void} `restore` says what to open */
  #offerUndo(text, restore) {
    const params = { id: this.#id };
    const run = () => {
      changeSet(this.#id, ({ exercises }) => Object.assign(params, restore(exercises)));
      go('sets', { params, replace: true });
    };
    notify(text, { action: { label: t('sets.compose.undo'), run } });
  }

  /** @param {Warning} warning */
  #warning({ kind, ply, line }) {
    const { lines } = this.#exercise;
    const text = t(`sets.compose.warnings.${kind}`, { own: lines[0][ply], other: line[ply] });
    return html`<div class="callout compact bad" data-warning=${kind}>
      <p>${keepMovesWhole(text)}</p>
      ${button({ label: t('sets.compose.show'), kind: 'quiet', action: 'show', onClick: () => this.#show(line) })}
      ${kind === 'second' && lines.length < MOST.lines ? button({ label: t('sets.compose.accept'), kind: 'quiet', action: 'accept', onClick: () => this.#solveBy([...lines, line]) }) : nothing}
    </div>`;
  }

  #opinion() {
    const exercise = this.#exercise;
    const { opinion, lines } = exercise;
    if (this.#examiner.thinker.failure) return engineFailure(() => this.#examiner.run(this.#index));
    if (!opinion)
      return html`<p class="muted">${t(lines[0] ? 'sets.compose.checking' : 'sets.seeking')}</p>`;
    const { proposal, gains, warnings } = opinion;
    return html`${warnings.map((warning) => this.#warning(warning))}
    ${warnings.length === 0 ? html`<p class="muted" data-sound>${t('sets.compose.sound')}</p>` : nothing}
    ${gains ? nothing : html`<p class="muted">${t('sets.compose.noGain')}</p>`}
    ${
      String(proposal) === String(lines[0])
        ? nothing
        : html`<p class="muted">
            ${keepMovesWhole(t('sets.compose.proposal', { line: writeMoves(exercise, proposal) }))}
            ${button({ label: t('sets.compose.adopt'), kind: 'quiet', action: 'adopt', onClick: () => this.#solveBy([proposal]) })}
          </p>`
    }`;
  }

  #status() {
    const exercise = this.#exercise;
    const { message, ply } = this.#table;
    const tooFar = ply.index - (this.#start ?? ply).index > MOST.plies;
    const line = this.#line;
    const isTrial =
      line && !exercise.lines.some((known) => line.every((move, at) => move === known[at]));
    const remark =
      message?.text ??
      (tooFar ? t('sets.compose.tooLong', MOST) : isTrial && t('sets.compose.trial'));
    const lines = exercise.lines.map((line) => writeMoves(exercise, line));
    const solution = t('sets.compose.solution', { lines: t('sets.either', { lines }) });
    return html`${remark ? html`<p class="callout compact">${remark}</p>` : nothing}
      <div class="opinion column" role="status">
        ${lines.length > 0 ? html`<p class="solution strong">${keepMovesWhole(solution)}</p>` : nothing}
        ${this.#start ? this.#opinion() : html`<p class="callout compact">${t('sets.compose.place')}</p>`}
      </div>`;
  }

  #toolbar() {
    const { ply } = this.#table;
    const line = this.#line;
    const isEnd = !line || String(line) === String(this.#exercise.lines[0]);
    return html`<div class="toolbar">
      ${tool({ label: t('sets.compose.start'), icon: 'play', action: 'start-here', disabled: ply === this.#start || !canStartAt(ply), onClick: () => this.#startHere() })}
      ${tool({ label: t('sets.compose.end'), icon: 'flag', action: 'end-here', disabled: isEnd, onClick: () => line && this.#solveBy([line]) })}
      ${tool({ label: t('sets.compose.earlier'), icon: 'up', action: 'earlier', disabled: this.#index === 0, onClick: () => this.#moveUp() })}
      ${tool({ label: t('common.remove'), icon: 'trash', action: 'remove', onClick: () => this.#remove() })}
    </div>`;
  }

  render = () => {
    const { list, steps, field } = this.#widgets;
    const { source, prompt } = this.#exercise;
    const [index, set] = [this.#index, sets.of(this.#id).read()];
    const next = `#sets?id=${this.#id}&edit=${index + 2}`;
    const ask = (/** @type {string} */ text) =>
      this.#change({ prompt: text.slice(0, MOST.prompt) });
    return html`<div class="composer">
      ${stage({
        above: html`<header class="heading bar fill">
          ${backLink(`#sets?id=${this.#id}`, set?.title ?? t('sets.all'))}
          <h2>
            ${numberLabel(numbersOf(set?.exercises ?? [])[index])}
            <span class="muted">${source}</span>
          </h2>
          ${set?.exercises[index + 1] ? toolLink(next, t('drill.next'), 'next') : nothing}
        </header>`,
        board: this.#table.board.element,
        below: steps.element,
        panel: html`${this.#status()}
          <div class="moves grow box">${list.element}</div>
          <p class="muted">${t('sets.compose.help')}</p>
          ${textField({ label: t('sets.compose.prompt'), name: 'prompt', value: prompt, onInput: ask })}
          ${field.element} ${this.#toolbar()}`,
      })}
    </div>`;
  };
}
