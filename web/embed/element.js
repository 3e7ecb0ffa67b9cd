/** @import { Position } from '../board/fen.js' */
/** @import { Presentation, Subject } from './attributes.js' */
/** @import { Context, Mode } from './mode.js' */
import { readFen, startFen } from '../board/fen.js';
import { USUAL } from '../board/geometry.js';
import { pictureLabel } from '../board/view.js';
import { wordsIn } from '../i18n/words.js';
import { apparentMode, ATTRIBUTES, languageOf, readAttributes } from './attributes.js';
import { asElementError, ElementError } from './error.js';
import { Frame } from './frame.js';
import { buildIfFew, buildNow, forget, whenWanted } from './lazy-build.js';
import { download, firstFen, firstVariant, isLeftOpen, textOf } from './source.js';
import { takeBackParagraphs } from './stray-paragraphs.js';
import { isSpoken, loadModeWords } from './words.js';

/**
 * How to get the words, and the code of each mode but the diagram.
 * @typedef {object} Modes
 * @property {import('../i18n/words.js').Importer} importCatalogue
 * @property {() => Promise<typeof import('./replay.js')>} replay
 * @property {() => Promise<typeof import('./puzzle.js')>} puzzle
 * @property {() => Promise<typeof import('./play.js')>} play
 */

/** Enough of a file to hold its first game's tags. */
const PREVIEW_BYTES = 4096;

/** @type {(variant: Subject['variant']) => Position} */
const empty = (variant) => ({ variant, turn: 'white', pieces: new Map() });

/** Resolves once the page's own scripts have had their chance to listen, and its text is whole. */
const pageIsRead = () =>
  new Promise((resolve) => {
    if (document.readyState !== 'loading') setTimeout(resolve);
    else document.addEventListener('DOMContentLoaded', () => setTimeout(resolve), { once: true });
  });

/** Keeps its inside in step with its attributes and its text. */
class BoardElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  /** @type {Subject} */
  #subject = { mode: 'diagram', variant: USUAL, fen: '', src: '' };
  /** @type {Presentation} */
  #presentation = { language: 'en', numbers: false, level: 1 };
  /** What is on show, to tell a new subject from a new presentation. */
  #key = '';
  #position = empty(USUAL);
  /** Whether a game of another variant may come on show. */
  #varied = false;
  /** @type {Mode | null} */
  #mode = null;
  /** @type {ElementError | null} */
  #error = null;
  /** Aborted when the subject changes. */
  #life = new AbortController();
  /** Whether the board is worth building: see lazy-build.js. */
  #wanted = false;
  /** Brings the board to life, once all that it needs has arrived. @type {(() => void) | undefined} */
  #start;
  #scheduled = '';
  #paragraphsSought = false;
  #textWatcher = new MutationObserver(() => this.#refreshSoon());
  #frame = new Frame(this.attachShadow({ mode: 'open' }), () => buildNow(this));
  #modes;

  /** @param {Modes} modes */
  constructor(modes) {
    super();
    this.#modes = modes;
  }

  attributeChangedCallback() {
    // Connecting reads them all.
    if (this.isConnected) this.#refreshSoon();
  }

  connectedCallback() {
    this.#textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
    const mode = apparentMode(this);
    if (this.#wanted) this.#refresh();
    else this.#frame.reset(mode);
    this.#mode?.resume();
    whenWanted(this, mode, () => {
      if (this.#wanted) return;
      this.#wanted = true;
      this.#start?.();
      this.#refresh();
    });
    if (!this.#wanted) this.#refreshSoon();
  }

  /** The game is kept, since an element may only be on its way to another place. */
  disconnectedCallback() {
    this.#textWatcher.disconnect();
    forget(this);
    this.#mode?.pause();
    if (this.#mode) return;
    this.#life.abort();
    this.#key = '';
  }

  /**
   * Attributes set one after the other count as one change. A board that waits gets ready in a task
   * of its own, since there will be no time for that once printing begins.
   */
  async #refreshSoon() {
    const pace = this.#wanted ? 'now' : 'later';
    if (this.#scheduled === pace) return;
    this.#scheduled = pace;
    await (this.#wanted || pageIsRead());
    this.#scheduled = '';
    buildIfFew(this);
    if (this.isConnected) this.#refresh();
  }

  #refresh() {
    try {
      const { subject, presentation } = readAttributes(this);
      const { mode, fen, src } = subject;
      const readsText = mode !== 'play' && !src && !(mode === 'diagram' && fen);
      if (isLeftOpen(this, readsText))
        throw new ElementError('unclosed-tag', (t) => t('element.unclosed'));
      const text = readsText ? textOf(this) : '';
      this.#presentation = presentation;
      if (this.#begins(subject, text)) this.#open(text, this.#life.signal);
      this.#present();
    } catch (thrown) {
      const error = asElementError(thrown);
      const subject = { mode: apparentMode(this), variant: USUAL, fen: '', src: '' };
      this.#presentation = { ...this.#presentation, language: languageOf(this) };
      if (this.#begins(subject, error.detail(wordsIn('en')))) this.#report(error);
    }
    this.#draw();
    if (!isSpoken(this.#presentation.language)) this.#loadWords('diagram').then(() => this.#draw());
  }

  /** @param {Subject['mode']} mode @returns {Promise<boolean>} whether they arrived */
  #loadWords(mode) {
    return loadModeWords(
      this.#modes.importCatalogue,
      this.#presentation.language,
      mode,
      this.#varied,
    ).then(
      () => true,
      () => false,
    );
  }

  /** A live board keeps its language until the words of another are here. */
  async #present() {
    const live = this.#mode;
    if (!live) return;
    const { language } = this.#presentation;
    live.adjust({ ...this.#presentation, language: live.presentation.language });
    if (language === live.presentation.language) return;
    const arrived = await this.#loadWords(this.#subject.mode);
    if (arrived && language === this.#presentation.language) live.adjust(this.#presentation);
    this.#draw();
  }

  /** Clears the way for a subject, unless it is the one on show. @type {(subject: Subject, text: unknown) => boolean} */
  #begins(subject, text) {
    const key = JSON.stringify([subject, text]);
    if (key === this.#key) return false;
    this.#key = key;
    this.#subject = subject;
    this.#life.abort();
    this.#life = new AbortController();
    this.#mode?.pause();
    this.#mode = this.#error = null;
    this.#start = undefined;
    this.#position = empty(subject.variant);
    this.#varied = subject.variant !== USUAL;
    this.#frame.reset(subject.mode);
    return true;
  }

  /** @type {(text: string, signal: AbortSignal) => Promise<void>} */
  async #open(text, signal) {
    const subject = this.#subject;
    const { mode, variant, fen, src } = subject;
    const presentation = this.#presentation;
    try {
      if (mode === 'diagram') {
        if (src || (text && !/^\W*(FEN\W*)?[WB?]\s*:/i.test(text)))
          throw new ElementError('bad-attribute', (t) => t('element.needsMode'));
        this.#position = readFen(fen || text || startFen(variant), variant);
        return;
      }
      const first = firstVariant(text, variant);
      if (first) this.#position = readFen(fen || startFen(first), first);
      if (subject.game === 1) this.#preview(text);
      await pageIsRead();
      if (signal.aborted) return;
      if (mode !== 'play' && !src && !this.#paragraphsSought) {
        this.#paragraphsSought = true;
        // If it finds any, the change of text starts this afresh.
        takeBackParagraphs(this);
      }
      const [module, source] = await Promise.all([
        this.#modes[mode](),
        src ? download(src) : text,
        loadModeWords(this.#modes.importCatalogue, presentation.language, mode),
      ]);
      const isFirst = source instanceof Blob && subject.game === 1;
      const opening = isFirst && (await source.slice(0, PREVIEW_BYTES).text());
      if (signal.aborted) return;
      if (opening) this.#preview(opening);
      const damier = await module.load();
      const shelf = 'shelve' in module ? await module.shelve(damier, source, subject) : undefined;
      this.#varied ||= Boolean(shelf?.namesVariants);
      if (this.#varied)
        await loadModeWords(this.#modes.importCatalogue, presentation.language, mode, true);
      if (signal.aborted) return;
      this.#start = () => this.#enliven(module.default, { damier, shelf, signal, presentation });
      // A task each, or the page would stand still while all its boards start.
      if (this.#wanted) setTimeout(() => this.#start?.());
    } catch (error) {
      if (!signal.aborted) this.#report(asElementError(error, variant));
    }
  }

  /** @type {(Kind: typeof Mode, given: Pick<Context, 'damier' | 'shelf' | 'signal' | 'presentation'>) => void} */
  #enliven(Kind, given) {
    this.#start = undefined;
    const { signal } = given;
    if (signal.aborted) return;
    try {
      const live = new Kind({
        ...given,
        subject: this.#subject,
        frame: this.#frame,
        emit: (type, detail) => this.#emit(type, detail),
        report: (mishap) => signal.aborted || this.#report(mishap),
      });
      this.#mode = live;
      live.open();
      this.#draw();
      this.#present();
    } catch (error) {
      this.#mode = null;
      this.#report(asElementError(error, this.#subject.variant));
    }
  }

  /** @param {string} source */
  #preview(source) {
    try {
      const variant = firstVariant(source, this.#subject.variant);
      const fen = variant && (firstFen(source) || this.#subject.fen || startFen(variant));
      this.#position = fen ? readFen(fen, variant) : empty(this.#subject.variant);
      this.#draw();
    } catch {
      // The core will name the place of a bad tag.
    }
  }

  /** English stands in until the language's own have come. */
  get #words() {
    const { language } = this.#mode?.presentation ?? this.#presentation;
    return wordsIn(isSpoken(language) ? language : 'en');
  }

  #draw() {
    const { mode, side } = this.#subject;
    const { numbers, marks } = this.#presentation;
    const t = this.#words;
    const { language } = t;
    const player = (mode === 'play' && side) || this.#position.turn;
    const orientation =
      this.#presentation.orientation ?? (mode === 'play' || mode === 'puzzle' ? player : 'white');
    const drawn = mode === 'diagram' ? marks : [];
    const scene = { position: this.#position, language, numbers, orientation, drawn };
    if (!this.#wanted)
      this.#frame.describe(mode === 'diagram' ? pictureLabel(scene) : t('board.board'));
    else if (!this.#mode) this.#frame.draw(scene);
    const waiting = this.#wanted && mode !== 'diagram' && !this.#mode && !this.#error;
    this.#frame.tell(language, this.#error?.detail(t).message, waiting ? t('element.loading') : '');
  }

  /** @param {ElementError | null} error null when there is no longer any */
  async #report(error) {
    const { signal } = this.#life;
    this.#error = error;
    this.#draw();
    if (!error) return;
    await Promise.all([pageIsRead(), this.#loadWords('diagram')]);
    if (!signal.aborted) this.#emit('error', error.detail(this.#words));
  }

  /** @type {(type: string, detail: object) => void} */
  #emit(type, detail) {
    // An `error` that bubbled would reach the page's own `window.onerror`.
    const bubbles = type !== 'error';
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }
}

/** The class of a draughts diagram, game, puzzle or opponent. See docs/embedding.md. @type {(modes: Modes) => new () => HTMLElement} */
export const elementWith = (modes) =>
  class DamierBoard extends BoardElement {
    constructor() {
      super(modes);
    }
  };
