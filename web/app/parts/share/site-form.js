/** @import { Exhibit, Hosting } from './snippet.js' */
/** @import { Offer, Subject } from './subject.js' */
import { html, nothing } from 'lit';
import { seekSolution } from '../../../model/solution.js';
import { Thinker } from '../../../model/thinker.js';
import { refreshDialogs } from '../../ui/dialog.js';
import { segmented, select } from '../../ui/fields.js';
import { icon } from '../../ui/icons.js';
import { callout } from '../../ui/notices.js';
import { needWords, t } from '../../ui/words.js';
import elementFiles from './element-files.js';
import { copyable, note } from './parts.js';
import { iframeSnippet, isPublic, snippet } from './snippet.js';

/** The one-file application has no site beside it. */
const HAS_SITE = !elementFiles.startsWith('data:');

/** @type {Hosting[]} */
const HOSTINGS = HAS_SITE ? ['here', 'own', 'iframe'] : ['own', 'iframe'];

/** The HTML for a website, with the board that it will show. */
export class SiteForm {
  /** @type {Offer} */
  offer;
  /** @type {Hosting} */
  #hosting;
  /** How the work stands for an offer that is not ready at once. @type {Partial<Record<Offer, 'seeking' | 'found' | 'none' | 'failed'>>} */
  #progress = {};
  /** Once it has been asked for. @type {((exhibit: Exhibit) => unknown) | undefined} */
  #preview;
  #subject;

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
    this.offer = subject.isGame ? 'replay' : 'diagram';
    this.#hosting = HAS_SITE && isPublic(subject.page) ? 'here' : 'own';
    this.thinker = new Thinker(subject.damier, () => this.#settle('puzzle', 'failed'));
  }

  /** @type {(offer: Offer, progress: 'found' | 'none' | 'failed', exhibit?: Exhibit) => void} */
  #settle(offer, progress, exhibit) {
    this.#subject.exhibits[offer] = exhibit;
    this.#progress[offer] = progress;
    refreshDialogs();
  }

  /** @param {Offer} offer */
  #choose(offer) {
    this.offer = offer;
    if (!this.#subject.exhibits[offer]) this.#seek(offer);
    refreshDialogs();
  }

  /** @param {Offer} offer a puzzle, or a series */
  #seek(offer) {
    const { position, puzzle, readSeries } = this.#subject;
    this.#progress[offer] = 'seeking';
    if (offer === 'puzzle') {
      return this.thinker.think(
        (mind) => seekSolution(position, mind),
        ({ moves, gains }) =>
          gains
            ? this.#settle(offer, 'found', puzzle(moves.join(' ')))
            : this.#settle(offer, 'none'),
      );
    }
    return readSeries().then(
      (exhibit) => this.#settle(offer, 'found', exhibit),
      () => this.#settle(offer, 'failed'),
    );
  }

  async #loadPreview() {
    this.#preview = () => nothing;
    this.#preview = await Promise.all([import('./preview.js'), needWords('element')]).then(
      ([{ preview }]) => preview,
      () => () => note(t('common.loadFailed')),
    );
    refreshDialogs();
  }

  #status() {
    const progress = this.#progress[this.offer];
    if (this.offer === 'puzzle') return progress && t(`share.puzzle.${progress}`);
    return progress && progress !== 'found' && t(`share.series.${progress}`);
  }

  /** @param {Exhibit} exhibit */
  #code(exhibit) {
    const { page, title } = this.#subject;
    const hosting = this.#hosting;
    const site = HAS_SITE && hosting !== 'own' ? page : undefined;
    const words = { lang: t.language, title: title || t('board.board') };
    const code =
      hosting === 'iframe' ? iframeSnippet(exhibit, site, words) : snippet(exhibit, site);
    const files = html`<a
      class="button"
      data-action="files"
      href=${elementFiles}
      download="damier-element.zip"
      >${icon('download')}${t('share.files')}</a
    >`;
    const options = HOSTINGS.map((value) => ({ value, label: t(`share.hostings.${value}`) }));
    const onChange = (/** @type {Hosting} */ value) => ((this.#hosting = value), refreshDialogs());
    return html`${segmented({ legend: t('share.hosting'), value: hosting, options, onChange })}
    ${copyable(t('share.snippet'), code, 5, files)}
    ${note(`${t(`share.hints.${hosting}`)} ${site ? '' : t('share.unzip')}`)}
    ${callout(site && !isPublic(site) && t('share.localSite'))}
    ${note(HAS_SITE && !site && !navigator.onLine && t('share.offline'))}`;
  }

  render() {
    const { exhibits, seriesLength: games } = this.#subject;
    const options = /** @type {Offer[]} */ (Object.keys(exhibits)).map((value) => ({
      value,
      label: t(`share.modes.${value}`, { games }),
    }));
    const exhibit = exhibits[this.offer];
    const status = this.#status();
    if (!this.#preview) this.#loadPreview();
    const figure = html`<figure>
      <figcaption class="muted">${t('share.preview')}</figcaption>
      ${exhibit && this.#preview?.(exhibit)}
    </figure>`;
    return html`<div class="share-site grid">
      <div class="stack">
        ${select({ label: t('share.mode'), value: this.offer, options, onChange: (offer) => this.#choose(offer) })}
        ${status ? html`<p role="status">${status}</p>` : nothing}
        ${exhibit ? this.#code(exhibit) : nothing}
      </div>
      ${exhibit ? figure : nothing}
    </div>`;
  }
}
