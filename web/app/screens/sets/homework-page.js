/** @import { Screen } from '../../ui/screen.js' */
/** @import { Assignment } from './assignment.js' */
import { html, nothing } from 'lit';
import { keyOf, MOST } from '../../data/homework.js';
import { changeProgress, progress, received } from '../../data/sets.js';
import { reportLink } from '../../links/sets.js';
import { tally } from '../../parts/diagrams.js';
import { backLink, button, tool } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { icon } from '../../ui/icons.js';
import { printedInstead } from '../../ui/paper.js';
import { go } from '../../ui/router.js';
import { textForm } from '../../ui/text-form.js';
import { t } from '../../ui/words.js';
import { Cards, confirmRemoval, medalOf, questionOf, sheetOf } from './parts.js';
import { openSend } from './send.js';

/** A set as its solver sees it: no solution is on this page, nor on its paper. */
export class HomeworkPage {
  #screen;
  #assignment;
  #cards;
  #paper;

  /**
   * @param {Screen} screen
   * @param {Assignment} assignment
   */
  constructor(screen, assignment) {
    this.#screen = screen;
    this.#assignment = assignment;
    this.#cards = new Cards(screen);
    this.#paper = printedInstead(screen, () => sheetOf(assignment.homework, false));
    screen.keepPlace();
  }

  async #sendResults() {
    const { homework, progressId } = this.#assignment;
    const { id, title, tasks } = homework;
    const known = [progress.of(progressId).read(), ...progress.all().map(({ data }) => data)];
    const value = known.find((one) => one?.name)?.name;
    const name = await openDialog({
      title: t('sets.send.results.title'),
      body: ({ close }) =>
        textForm({
          label: t('sets.yourName'),
          most: MOST.name,
          value,
          submit: t('sets.goOn'),
          onText: close,
        }),
    });
    if (!name) return;
    const { pupil } = changeProgress(progressId, (kept) => (kept.name = name));
    /** @type {import('../../data/homework.js').PupilResults['results']} */
    const results = this.#assignment.results.map((result, index) => [keyOf(tasks[index]), result]);
    const fragment = await reportLink({ id, title, pupil, name, sent: Date.now(), results });
    if (!this.#screen.left.aborted) await openSend('results', `${title} ${name}`, fragment);
  }

  async #remove() {
    const { homework, progressId } = this.#assignment;
    if (!(await confirmRemoval(t('sets.removeSet'), t('sets.removeHomeworkHint', homework))))
      return;
    received.of(homework.id).remove();
    progress.of(progressId).remove();
    go('sets', { replace: true });
  }

  #startAgain() {
    progress.of(this.#assignment.progressId).remove();
    this.#screen.requestUpdate();
  }

  render() {
    const assignment = this.#assignment;
    const { homework, isOwn, results, solvedCount: solved } = assignment;
    const total = homework.tasks.length;
    const next = assignment.nextAfter(-1);
    const disabled = results.every(({ outcome }) => outcome === 'open');
    const last = isOwn
      ? { label: t('drill.restart'), action: 'start-again', onClick: () => this.#startAgain() }
      : { label: t('sets.send.results.title'), action: 'send', onClick: () => this.#sendResults() };
    const page = html`<div class="page wide">
      <header>
        ${isOwn ? backLink(`#sets?id=${homework.id}`, homework.title) : backLink('#sets', t('sets.all'))}
        <h2>${homework.title}</h2>
        ${tool({ label: t('sets.print'), icon: 'print', bare: true, action: 'print', onClick: () => print() })}
        ${isOwn ? nothing : tool({ label: t('sets.removeSet'), icon: 'trash', bare: true, action: 'remove-set', onClick: () => this.#remove() })}
      </header>
      ${tally(solved, total, t('sets.solvedCount', { solved, total }))}
      <div class="row">
        ${next < 0 ? nothing : html`<a class="button primary" data-action="solve" href=${assignment.address(next)}>${icon('play')}${t('sets.solve')}</a>`}
        ${button({ ...last, icon: isOwn ? 'again' : 'share', disabled, kind: next < 0 ? 'primary' : undefined })}
      </div>
      ${this.#cards.render(homework.tasks, (task, index) => ({
        href: assignment.address(index),
        sign: medalOf(results[index]),
        text: questionOf(task),
      }))}
    </div>`;
    return [page, this.#paper];
  }
}
