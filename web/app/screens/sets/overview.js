/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { MOST } from '../../data/homework.js';
import { classResults, newSet, received, sets } from '../../data/sets.js';
import { findLink, LinkError, MOST_CHARACTERS } from '../../links/envelope.js';
import { readLink } from '../../links/sets.js';
import { button } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/router.js';
import { textForm } from '../../ui/text-form.js';
import { t } from '../../ui/words.js';
import { Assignment } from './assignment.js';

/** @typedef {{ href: string, title: string, detail: string }} Row */

/** @type {(title: string, rows: Row[]) => unknown} */
const group = (title, rows) =>
  rows.length === 0
    ? nothing
    : html`<section class="stack">
        <h3>${title}</h3>
        <ul class="items">
          ${rows.map(
            (row) =>
              html`<li>
                <a href=${row.href}><b>${row.title}</b> <span class="muted">${row.detail}</span></a>
              </li>`,
          )}
        </ul>
      </section>`;

/** One's homework, one's own sets, and the way in for a link or a file. */
export class Overview {
  /** Why the last link or file did not open. @type {(() => string) | undefined} */
  problem;
  #reading = false;
  #screen;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * @param {() => Promise<ReturnType<typeof findLink>>} find gives the link
   * @param {boolean} [replace] the link is the page's address, to which Back must not return
   */
  async receive(find, replace) {
    const screen = this.#screen;
    this.#reading = true;
    this.problem = undefined;
    screen.requestUpdate();
    try {
      const { screen: opener = 'sets', params } = (await find()) ?? {};
      if (opener !== 'sets') return go(opener, { params });
      const { homework, report } = params ? await readLink(screen.damier, params) : {};
      if (screen.left.aborted) return;
      /** What could not be saved stays in the address, where a reload finds it. @type {(shown: Record<string, string>, isSaved: boolean) => void} */
      const show = (shown, isSaved) =>
        go('sets', {
          params: { ...(!isSaved && Object.fromEntries(params ?? [])), ...shown },
          replace,
        });
      if (homework) show({ homework: homework.id }, received.of(homework.id).add(homework));
      else if (report) show({ table: report.id }, classResults.of(report.id).add([report]));
      else this.problem = () => t('sets.faults.foreign');
    } catch (error) {
      const fault = error instanceof LinkError ? error.fault : 'unreadable';
      this.problem = () => t(`sets.faults.${fault}`, MOST);
    }
    this.#reading = false;
    screen.requestUpdate();
  }

  /** @param {{ target: HTMLInputElement }} event */
  #chooseFile({ target }) {
    const file = target.files?.[0];
    // Enough to tell that it is too large.
    if (file)
      this.receive(async () =>
        findLink(await file.slice(0, 4 * MOST_CHARACTERS + 4).text(), 'sets'),
      );
    target.value = '';
  }

  async #create() {
    const title = await openDialog({
      title: t('sets.new'),
      body: ({ close }) =>
        textForm({
          label: t('sets.newTitle'),
          most: MOST.title,
          submit: t('sets.create'),
          onText: close,
        }),
    });
    if (title) go('sets', { params: { id: newSet(title) } });
  }

  #opener() {
    /** @param {SubmitEvent & { target: HTMLFormElement }} event */
    const submit = (event) => {
      event.preventDefault();
      const text = String(new FormData(event.target).get('link'));
      this.receive(async () => findLink(text, 'sets'));
    };
    return html`<form class="card stack" @submit=${submit}>
      <label class="field">
        <span>${t('sets.paste')}</span>
        <textarea name="link" rows="2" required spellcheck="false"></textarea>
      </label>
      <div class="row">
        <button class="button" data-action="read">${t('sets.read')}</button>
        <label class="button chooser">
          ${icon('upload')}${t('sets.chooseFile')}
          <input
            type="file"
            class="visually-hidden"
            @change=${(/** @type {any} */ event) => this.#chooseFile(event)}
          />
        </label>
      </div>
    </form>`;
  }

  render() {
    const homework = received.all().map(({ data }) => {
      const assignment = new Assignment(data, false);
      const counts = { solved: assignment.solvedCount, total: data.tasks.length };
      return {
        href: assignment.address(),
        title: data.title,
        detail: t('sets.solvedCount', counts),
      };
    });
    const own = sets.all().map(({ id, data: { title, exercises } }) => {
      return {
        href: `#sets?id=${id}`,
        title,
        detail: t('sets.count', { count: exercises.length }),
      };
    });
    const tables = classResults.all().map(({ id, data }) => {
      const title = sets.of(id).read()?.title ?? data[0].title;
      return { href: `#sets?table=${id}`, title, detail: t('sets.pupils', { count: data.length }) };
    });
    return html`<div class="page" aria-busy=${this.#reading}>
      <header>
        <h2>${t('sets.title')}</h2>
        ${button({ label: t('sets.new'), icon: 'plus', kind: 'primary', action: 'new-set', onClick: () => this.#create() })}
      </header>
      ${this.problem ? html`<p class="callout bad" role="alert">${this.problem()}</p>` : nothing}
      ${this.#reading ? html`<p class="callout" role="status">${t('sets.reading')}</p>` : nothing}
      ${own.length + homework.length === 0 ? html`<p>${t('sets.pitch')}</p>` : nothing}
      ${group(t('sets.homework'), homework)} ${group(t('sets.own'), own)}
      ${group(t('sets.table.title'), tables)} ${this.#opener()}
    </div>`;
  }
}
