/** @import { Exercise, ExerciseSet } from '../../data/kinds/sets.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { MOST, writeMoves } from '../../data/homework.js';
import { changeSet, classResults, homeworkOf, progress, sets } from '../../data/sets.js';
import { homeworkLink } from '../../links/sets.js';
import { backLink, button, tool } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { icon } from '../../ui/icons.js';
import { keepMovesWhole } from '../../ui/moves.js';
import { printedInstead } from '../../ui/paper.js';
import { go } from '../../ui/router.js';
import { textForm } from '../../ui/text-form.js';
import { t } from '../../ui/words.js';
import { Examiner, isWaiting } from './examiner.js';
import { Cards, confirmRemoval, sheetOf } from './parts.js';
import { openSend } from './send.js';

/** What the coach should know of an exercise at a glance. @param {Exercise} exercise */
function signOf({ start, opinion }) {
  const kind = start === undefined ? 'unplaced' : opinion?.warnings.at(-1)?.kind;
  return kind ? html`<span class="badge bad">${t(`sets.signs.${kind}`)}</span>` : nothing;
}

/** @param {Exercise} exercise */
function textOf(exercise) {
  const [line] = exercise.lines;
  if (line) return keepMovesWhole(writeMoves(exercise, line));
  return isWaiting(exercise) ? t('sets.seeking') : exercise.source;
}

/** One of the coach's own sets, and all that can be done with it. */
export class SetPage {
  #screen;
  #id;
  #cards;
  #examiner;
  #paper;

  /**
   * @param {Screen} screen
   * @param {string} id
   */
  constructor(screen, id) {
    this.#screen = screen;
    this.#id = id;
    this.#cards = new Cards(screen);
    this.#examiner = new Examiner(screen, id);
    this.#paper = printedInstead(screen, () => sheetOf(this.#homework, true));
    this.#examiner.run();
    sets.watch(() => this.#examiner.run(), screen.left);
    screen.keepPlace();
  }

  /** @returns {ExerciseSet} an empty one if another tab has deleted it */
  get #set() {
    return sets.of(this.#id).read() ?? { title: t('sets.title'), updated: 0, exercises: [] };
  }

  get #homework() {
    return homeworkOf(this.#id, this.#set);
  }

  async #rename() {
    const form = { label: t('sets.titleLabel'), most: MOST.title, value: this.#set.title };
    const title = await openDialog({
      title: t('sets.rename'),
      body: ({ close }) => textForm({ ...form, submit: t('sets.rename'), onText: close }),
    });
    if (title) changeSet(this.#id, (set) => (set.title = title));
    this.#screen.requestUpdate();
  }

  async #remove() {
    if (!(await confirmRemoval(t('sets.removeSet'), t('sets.removeSetHint', this.#set)))) return;
    for (const entry of [
      sets.of(this.#id),
      classResults.of(this.#id),
      progress.of(`own-${this.#id}`),
    ])
      entry.remove();
    go('sets', { replace: true });
  }

  async #send() {
    const homework = this.#homework;
    const fragment = await homeworkLink(this.#screen.damier, homework);
    if (!this.#screen.left.aborted) await openSend('set', homework.title, fragment);
  }

  /** @param {Exercise[]} exercises */
  #state(exercises) {
    if (this.#examiner.thinker.failure) {
      const retry = {
        label: t('common.retry'),
        action: 'retry',
        onClick: () => this.#examiner.run(),
      };
      return html`<p class="callout bad">
        ${t('sets.engineFailed')} ${button({ ...retry, kind: 'quiet' })}
      </p>`;
    }
    const waiting = exercises.filter(isWaiting).length;
    const unplaced = exercises.filter(({ start }) => start === undefined).length;
    // The countdown is not read out: it would drown everything else.
    return html`${waiting > 0 ? html`<p class="callout" aria-live="off">${t('sets.waiting', { count: waiting })}</p>` : nothing}
    ${unplaced > 0 ? html`<p class="callout">${t('sets.unplacedCount', { count: unplaced })}</p>` : nothing}`;
  }

  render() {
    const id = this.#id;
    const { title, exercises } = this.#set;
    const disabled = !exercises.some(({ lines }) => lines.length > 0);
    // What has no solution yet would be left out of a link or a sheet, unnoticed.
    const early =
      !this.#examiner.thinker.failure &&
      exercises.some((one) => isWaiting(one) && one.lines.length === 0);
    const pupils = classResults.of(id).read()?.length;
    const page = html`<div class="page wide">
      <header>
        ${backLink('#sets', t('sets.all'))}
        <h2>${title}</h2>
        ${tool({ label: t('sets.rename'), icon: 'edit', bare: true, action: 'rename', onClick: () => this.#rename() })}
        ${tool({ label: t('sets.removeSet'), icon: 'trash', bare: true, action: 'remove-set', onClick: () => this.#remove() })}
      </header>
      <div class="row">
        ${button({ label: t('sets.send.set.title'), icon: 'share', kind: 'primary', action: 'send', disabled: disabled || early, onClick: () => this.#send() })}
        ${button({ label: t('sets.print'), icon: 'print', action: 'print', disabled: disabled || early, onClick: () => print() })}
        ${button({ label: t('sets.solve'), icon: 'play', action: 'solve', disabled, onClick: () => go('sets', { params: { practice: id } }) })}
        ${pupils ? html`<a class="button" data-action="table" href="#sets?table=${id}">${icon('people')}${t('sets.pupils', { count: pupils })}</a>` : nothing}
      </div>
      <div class="stack" role="status">${this.#state(exercises)}</div>
      ${this.#cards.render(exercises, (exercise, index) => ({
        href: `#sets?id=${id}&edit=${index + 1}`,
        sign: signOf(exercise),
        text: textOf(exercise),
      }))}
      <section class="card stack">
        <p>${t('sets.howToAdd')}</p>
        <div class="row">
          <a class="button" href="#editor">${icon('edit')}${t('common.screens.editor')}</a>
          <a class="button" href="#history">${icon('list')}${t('common.screens.history')}</a>
        </div>
      </section>
    </div>`;
    return [page, this.#paper];
  }
}
