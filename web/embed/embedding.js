/** @import { Position } from '../board/fen.js' */
/** @import { Manner, Subject } from './attributes.js' */
/** @import { Session } from './session.js' */
import { readFen, START_FEN } from '../board/fen.js';
import { languageOf, readAttributes } from './attributes.js';
import { Frame } from './frame.js';
import { asProblem, Problem } from './problem.js';
import { download, firstFen, isLeftOpen, textOf } from './source.js';
import { takeBackSpill } from './spill.js';

const SESSIONS = {
  replay: () => import('./replay.js'),
  puzzle: () => import('./puzzle.js'),
  play: () => import('./play.js'),
};

/** @type {Position} */
const EMPTY = { turn: 'white', pieces: new Map() };

/** Resolves once the page's own scripts have had their chance to listen, and its text is whole. */
const pageIsRead = () =>
  new Promise((resolve) => {
    if (document.readyState !== 'loading') setTimeout(resolve);
    else document.addEventListener('DOMContentLoaded', () => setTimeout(resolve), { once: true });
  });

/** Keeps an element's inside in step with its attributes and its text. */
export class Embedding {
  /** @type {Subject} */
  #subject = { mode: 'diagram', fen: '', src: '' };
  /** @type {Manner} */
  #manner = { language: 'en', numbers: false, level: 1 };
  /** What is on show, to tell a new subject from a new manner. */
  #key = '';
  #position = EMPTY;
  /** @type {Session | null} */
  #session = null;
  /** @type {Problem | null} */
  #problem = null;
  /** Aborted when the subject changes. */
  #life = new AbortController();
  #scheduled = false;
  #spillSought = false;
  #textWatcher = new MutationObserver(() => this.refreshSoon());
  #element;
  #frame;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#frame = new Frame(element.attachShadow({ mode: 'open' }));
  }

  connect() {
    this.#textWatcher.observe(this.#element, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    this.#refresh();
    this.#session?.resume();
  }

  /** The game is kept, since an element may only be on its way to another place. */
  disconnect() {
    this.#textWatcher.disconnect();
    this.#session?.pause();
    if (this.#session) return;
    this.#life.abort();
    this.#key = '';
  }

  /** Attributes set one after the other count as one change. */
  refreshSoon() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      if (this.#element.isConnected) this.#refresh();
    });
  }

  #refresh() {
    const element = this.#element;
    try {
      const { subject, manner } = readAttributes(element);
      const { mode, fen, src } = subject;
      const readsText = mode !== 'play' && !src && !(mode === 'diagram' && fen);
      if (isLeftOpen(element, readsText))
        throw new Problem('unclosed-tag', (words) => words.unclosed);
      const text = readsText ? textOf(element) : '';
      this.#manner = manner;
      if (this.#begins(subject, text)) this.#open(text, this.#life.signal);
      else this.#session?.adjust(manner);
    } catch (error) {
      const problem = asProblem(error);
      const mode = /replay|puzzle|play/.exec(element.getAttribute('mode')?.toLowerCase() ?? '');
      const subject = /** @type {Subject} */ ({ mode: mode?.[0] ?? 'diagram', fen: '', src: '' });
      this.#manner = { ...this.#manner, language: languageOf(element) };
      if (this.#begins(subject, problem.detail('en'))) this.#report(problem);
    }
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
    this.#session?.pause();
    this.#session = this.#problem = null;
    this.#position = EMPTY;
    this.#frame.reset(subject.mode);
    return true;
  }

  /** @type {(text: string, signal: AbortSignal) => Promise<void>} */
  async #open(text, signal) {
    const { mode, fen, src } = this.#subject;
    try {
      if (mode === 'diagram') {
        if (src || (text && !/^\W*(FEN\W*)?[WB?]\s*:/i.test(text))) {
          throw new Problem('bad-attribute', (words) => words.needsMode);
        }
        this.#position = readFen(fen || text || START_FEN);
        return;
      }
      this.#position = readFen(fen || START_FEN);
      this.#preview(text);
      await pageIsRead();
      if (signal.aborted) return;
      if (mode !== 'play' && !src && !this.#spillSought) {
        this.#spillSought = true;
        // If it finds any, the change of text starts this afresh.
        takeBackSpill(this.#element);
      }
      const [module, source] = await Promise.all([
        SESSIONS[mode](),
        src ? download(src, signal) : text,
      ]);
      if (signal.aborted) return;
      this.#preview(source);
      const damier = await module.load();
      const pdn = 'decode' in module ? await module.decode(source) : '';
      if (signal.aborted) return;
      const session = new module.default({
        damier,
        source: pdn,
        signal,
        subject: this.#subject,
        manner: this.#manner,
        frame: this.#frame,
        emit: (type, detail) => this.#emit(type, detail),
        report: (problem) => signal.aborted || this.#report(problem),
      });
      session.open();
      this.#session = session;
    } catch (error) {
      if (!signal.aborted) this.#report(asProblem(error));
    }
  }

  /** @param {string | Uint8Array} source */
  #preview(source) {
    try {
      const fen = firstFen(source);
      if (fen) this.#position = readFen(fen);
      this.#draw();
    } catch {
      // The core will name the place of a bad tag.
    }
  }

  #draw() {
    const { mode, side } = this.#subject;
    const { language, numbers } = this.#manner;
    const player = (mode === 'play' && side) || this.#position.turn;
    const orientation =
      this.#manner.orientation ?? (mode === 'play' || mode === 'puzzle' ? player : 'white');
    this.#frame.draw(this.#position, { language, numbers, orientation });
    this.#frame.showError(this.#problem?.detail(language).message ?? '');
  }

  /** @param {Problem | null} problem null when there is no longer any */
  async #report(problem) {
    const { signal } = this.#life;
    this.#problem = problem;
    this.#draw();
    if (!problem) return;
    await pageIsRead();
    if (!signal.aborted) this.#emit('error', problem.detail(this.#manner.language));
  }

  /** @type {(type: string, detail: object) => void} */
  #emit(type, detail) {
    // An `error` that bubbled would reach the page's own `window.onerror`.
    const bubbles = type !== 'error';
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }
}
