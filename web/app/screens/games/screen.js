// The way into the library for a file or a pasted text, and one of its games on the board.

/** @import { Input } from '../../parts/library/intake.js' */
/** @import { Excerpt } from './excerpts.js' */
/** @import { Shown } from './viewer.js' */
import { html, unsafeCSS } from 'lit';
import { findLink, MOST_CHARACTERS } from '../../links/envelope.js';
import { GameList } from '../../parts/library/game-list.js';
import {
  forgetIntake,
  intake,
  intakeView,
  isInDoubt,
  takeIn,
  watchIntake,
} from '../../parts/library/intake.js';
import { go } from '../../ui/router.js';
import { Screen } from '../../ui/screen.js';
import { t } from '../../ui/words.js';
import styles from './games.css';
import { opener } from './opener.js';
import { problemsOf } from './problems.js';
import { readingOf } from './reading.js';
import { fetchGame, MAX_EDITED, Viewer } from './viewer.js';

/** It outlasts the screen, so that Back from a game finds the text again. */
const draft = { text: '' };

/** What `prepare` fetched, for the screen that is made next. @type {Shown | undefined} */
let fetched;

/** @param {EventTarget | null} target */
const isField = (target) => target instanceof Element && target.closest('input, textarea, dialog');

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(styles);

  /** @override @type {typeof Screen.prepare} */
  static async prepare({ damier, handover }) {
    fetched = handover?.id ? await fetchGame(damier, handover) : undefined;
  }

  #viewer = fetched && new Viewer(this, fetched, (...place) => this.#correct(...place));
  #list = this.params.has('in') ? new GameList(this, Object.fromEntries(this.params)) : undefined;
  /** The files that were opened on this visit. @type {typeof intake} */
  #opened;
  /** The collections that the list was last turned to. */
  #listed = '';
  #nothingToRead = false;

  /** @override */
  open() {
    const options = { signal: this.left };
    watchIntake(() => this.#follow(), this.left);
    this.left.addEventListener('abort', forgetIntake);
    document.addEventListener(
      'paste',
      (event) => this.#receive(event, event.clipboardData),
      options,
    );
    document.addEventListener('drop', (event) => this.#receive(event, event.dataTransfer), options);
    document.addEventListener('dragover', (event) => this.#hover(event), options);
    document.addEventListener('dragleave', () => this.classList.remove('dropping'), options);
  }

  /** To correct a text, the focus goes to the fault. @override */
  firstUpdated() {
    const { selection } = this.handover ?? {};
    const field = this.querySelector('textarea');
    if (!selection || !field) return;
    field.setSelectionRange(selection.start, selection.end);
    // After the shell, which gives the focus to the screen's heading.
    queueMicrotask(() => field.focus());
  }

  /** @param {DragEvent} event */
  #hover(event) {
    if (isField(event.target) && !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.classList.add('dropping');
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  #receive(event, data) {
    this.classList.remove('dropping');
    const text = data?.getData('text/plain') ?? '';
    // A word processor puts a picture of the text on the clipboard too.
    const files = event.type === 'paste' && /\d-\d/.test(text) ? [] : [...(data?.files ?? [])];
    if (files.length === 0 && (!text || (isField(event.target) && text.length <= MAX_EDITED)))
      return;
    event.preventDefault();
    this.#read(files.length > 0 ? files : text);
  }

  /** @type {(source: File[] | string, corrects?: string) => void} */
  #read(source, corrects) {
    const isText = typeof source === 'string';
    // A game may name a link, in a tag or a comment.
    const link =
      isText && source.length <= MOST_CHARACTERS && !/[[{]/.test(source) && findLink(source);
    if (link) return go(link.screen, link);
    this.#nothingToRead = isText && !source.trim();
    this.requestUpdate();
    if (this.#nothingToRead) return;
    if (isText && source.length <= MAX_EDITED) draft.text = source;
    /** @type {Input[]} */
    const inputs = isText
      ? [{ file: new Blob([source]), name: t('games.pasted'), pasted: true, corrects }]
      : source.map((file) => ({ file, name: file.name }));
    this.#viewer?.close();
    this.#viewer = undefined;
    this.#listed = '';
    this.#opened = takeIn(inputs);
  }

  /** Several games are listed as soon as the first are in; one alone goes on the board. */
  #follow() {
    this.requestUpdate();
    const opened = this.#opened;
    if (!opened || opened !== intake || !opened.collections) return;
    const [{ report, failure }, other] = opened.outcomes;
    const isOne = !other && !failure && report?.share === 1 && report.added + report.known === 1;
    if (isOne && opened.state === 'reading') return;
    if (isOne && !isInDoubt(opened)) {
      this.#opened = undefined;
      go('games', { handover: { id: report.first } });
    } else if (this.#listed !== opened.collections) {
      this.#listed = opened.collections;
      this.#list ??= new GameList(this, {});
      this.#list.listing.start({ in: this.#listed });
    }
  }

  /** @type {(id: string, text: string, excerpt: Excerpt) => void} */
  #correct(id, text, { offset, marked }) {
    // A text field turns CR LF into LF.
    const start = text.slice(0, offset).replaceAll('\r\n', '\n').length;
    draft.text = text.replace(/\r\n?/g, '\n');
    go('games', { handover: { corrects: id, selection: { start, end: start + marked.length } } });
  }

  #messages() {
    if (this.#nothingToRead) return html`<p class="callout">${t('games.nothing')}</p>`;
    const [first, other] = intake?.outcomes ?? [];
    const refused = !other && first?.report?.refused;
    if (refused) return problemsOf(readingOf(this.damier, refused));
    const isGone = this.handover?.id && !this.#opened;
    return isGone ? html`<p class="callout">${t('games.gone')}</p>` : intakeView();
  }

  /** @override */
  render() {
    return (
      this.#viewer?.render() ??
      this.#list?.render() ??
      opener({
        draft,
        messages: this.#messages(),
        open: (source) => this.#read(source, this.handover?.corrects),
        refresh: () => this.requestUpdate(),
      })
    );
  }
}
