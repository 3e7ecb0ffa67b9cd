/** @import { Options } from '../storage/games.js' */
import { html, unsafeCSS } from 'lit';
import { Board } from '../../board/board.js';
import { MoveField } from '../../game/move-field.js';
import { MoveList } from '../../game/move-list.js';
import { Sounds } from '../../game/sounds.js';
import { remember } from '../router.js';
import { settings, watchSettings } from '../settings/settings.js';
import { announcePastDialogs } from '../ui/dialog.js';
import { notify } from '../ui/notices.js';
import { Screen } from '../ui/screen.js';
import { stage } from '../ui/stage.js';
import { toolbar } from './actions.js';
import dialogStyles from './dialogs.css';
import { Match } from './match.js';
import { askNewGame } from './new-game.js';
import { other, rematchOptions } from './options.js';
import playStyles from './play.css';
import { status } from './status.js';
import stripStyles from './strip.css';
import { strip } from './strip.js';
import { words } from './words.js';

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(playStyles + stripStyles + dialogStyles);

  #board = new Board({ language: settings().language, onAnnounce: announcePastDialogs });
  #sounds = new Sounds();
  #match = new Match({
    damier: this.damier,
    board: this.#board,
    sounds: this.#sounds,
    onChange: () => this.requestUpdate(),
    signal: this.left,
  });
  #list = new MoveList(this.#match.game);
  #field = new MoveField(this.#match.game);
  #flipped = false;
  /** @type {Element | null} */
  #focused = null;

  /** @override */
  open() {
    this.#applySettings();
    watchSettings(() => this.#applySettings(), this.left);
    if (this.handover?.game) this.#offerPosition(this.handover.game.fen);
  }

  #applySettings() {
    const { language, numbers, sound } = settings();
    this.#board.set({ language, numbers });
    this.#match.game.setLanguage(language);
    this.#sounds.muted = !sound;
  }

  /** @param {string} fen */
  async #offerPosition(fen) {
    remember({});
    const state = this.damier.call({ op: 'state', fen });
    if (!state.ok || state.outcome) {
      notify(words().status.badPosition, { kind: 'warning' });
      return;
    }
    // The shell is about to move the focus to the new screen, and the dialog must come after.
    await this.updateComplete;
    const side = this.handover?.side ?? state.turn;
    this.#begin(await askNewGame({ ...this.#match.options, fen: state.fen, side }));
  }

  /** @param {Options | undefined} options */
  #begin(options) {
    if (!options || this.left.aborted) return;
    this.#flipped = false;
    this.#match.begin(options);
    const { status } = words();
    this.#board.announce(`${words().form.title}. ${status.turn[this.#match.game.state.turn]}.`);
  }

  #play = {
    match: this.#match,
    flip: () => {
      this.#flipped = !this.#flipped;
      this.#board.announce(words().status.near[this.#near]);
      this.requestUpdate();
    },
    askNew: async () => this.#begin(await askNewGame({ ...this.#match.options, fen: undefined })),
    rematch: () => this.#begin(rematchOptions(this.#match.options)),
  };

  get #near() {
    const { side } = this.#match.options;
    return this.#flipped ? other(side) : side;
  }

  /** @override */
  willUpdate() {
    this.#board.set({ orientation: this.#near });
    this.#focused = document.activeElement;
  }

  /** A button that has done its work disappears; the keyboard then goes on from the board. @override */
  updated() {
    if (this.#focused && !this.#focused.isConnected) this.#board.focus();
  }

  /** @override */
  render() {
    const match = this.#match;
    return stage({
      above: strip(match, other(this.#near)),
      board: this.#board.element,
      below: strip(match, this.#near),
      panel: html`${status(match)}
        <div class="moves grow">${this.#list.element}</div>
        <div class="typing no-print">${this.#field.element}</div>
        ${toolbar(this.#play)}`,
    });
  }
}
