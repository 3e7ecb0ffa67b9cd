/** @import { Move, Side } from '../../../wasm/types.js' */
/** @import { GameRecord, RecordNode } from '../../game/record.js' */
/** @import { Screen } from '../ui/screen.js' */
import { html, nothing } from 'lit';
import { Board } from '../../board/board.js';
import { opposite } from '../../board/geometry.js';
import { GameController } from '../../game/controller.js';
import { MoveField } from '../../game/move-field.js';
import { describeTags, RecordView } from '../../game/record-view.js';
import { gameUpTo } from '../../game/record.js';
import { Sounds } from '../../game/sounds.js';
import { settings, watchSettings } from '../settings/settings.js';
import { notify } from '../ui/notices.js';
import { stage } from '../ui/stage.js';
import { scoreBar } from './score-view.js';
import { words } from './words.js';

/** Runs an edit, which the limits of a record may refuse. @template T @param {() => T} edit */
export function withinLimits(edit) {
  try {
    return edit();
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== 'too-large') throw error;
    notify(words().tooLarge, { kind: 'warning' });
    return undefined;
  }
}

/** When the focused control goes away, the keyboard goes on from the panel's first part. @param {Screen} screen */
function keepFocus(screen) {
  /** @type {Element | null} */
  let focused = null;
  screen.addController({
    hostUpdate: () => (focused = document.activeElement),
    hostUpdated() {
      const refuge = screen.querySelector('[data-refuge]');
      if (focused?.isConnected === false && refuge instanceof HTMLElement)
        refuge.focus({ preventScroll: true });
    },
  });
}

/** A record on a board where moves can be tried: what analysis and review have in common. */
export class Workbench {
  board = new Board({ language: settings().language });
  /** @type {GameRecord | undefined} */
  #record;
  #sounds = new Sounds();
  #entering = false;
  #screen;

  /**
   * @param {Screen} screen
   * @param {(move: Move) => RecordNode} add puts a move that was played into the record
   */
  constructor(screen, add) {
    const { damier, left: signal } = screen;
    this.#screen = screen;
    this.game = new GameController({ damier, board: this.board, sounds: this.#sounds });
    this.field = new MoveField(this.game);
    this.view = new RecordView({
      board: this.board,
      draw: (node, onward) => this.#draw(node, onward),
    });
    this.game.addEventListener('change', () => screen.requestUpdate());
    this.game.addEventListener('move', (event) => {
      const node = withinLimits(() => add(/** @type {CustomEvent} */ (event).detail.move));
      this.#entering = true;
      if (node) this.#record?.goTo(node);
      this.#entering = false;
      if (!node && this.#record) this.#draw(this.#record.current, false);
    });
    document.addEventListener('keydown', this.view.key, { signal });
    signal.addEventListener('abort', () => {
      this.view.dispose();
      this.game.dispose();
    });
    keepFocus(screen);
    watchSettings(() => this.#applySettings(), signal);
    this.#applySettings();
  }

  get side() {
    return this.board.options.orientation;
  }

  /** @type {(record: GameRecord, side?: Side) => void} */
  show(record, side = this.side) {
    this.#record = record;
    this.board.set({ orientation: side === 'black' ? side : 'white' });
    this.view.show(record);
  }

  flip() {
    this.board.set({ orientation: opposite(this.side) });
    this.#screen.requestUpdate();
  }

  /** The move list, with the board's remark on a refused move above it. */
  moves() {
    const { message } = this.game;
    const tone = message?.tone === 'info' ? '' : 'bad';
    return html`<div class="record grow">
      ${message ? html`<p class="callout remark ${tone}">${message.text}</p>` : nothing}
      ${this.view.moves}
    </div>`;
  }

  typing() {
    return html`<div class="typing no-print">${this.field.element}</div>`;
  }

  /** @param {{ score: number | undefined, panel: unknown }} parts `score` is for White */
  render({ score, panel }) {
    const { players, details } = describeTags(this.#record?.tags ?? {});
    return html`<div class="study">
      ${stage({
        above: html`<p class="heading"><b>${players}</b> <span class="muted">${details}</span></p>
          ${score === undefined ? nothing : scoreBar(score)}`,
        board: this.board.element,
        below: this.view.steps,
        panel,
      })}
    </div>`;
  }

  /** @type {(node: RecordNode, animate: boolean) => Promise<void>} */
  #draw(node, animate) {
    if (!this.#entering) this.game.start(gameUpTo(node), { endless: true, animate });
    this.#screen.requestUpdate();
    return this.game.settled();
  }

  #applySettings() {
    const { language, numbers, sound } = settings();
    this.game.setLanguage(language);
    this.board.set({ numbers });
    this.#sounds.muted = !sound;
    this.view.update();
  }
}
