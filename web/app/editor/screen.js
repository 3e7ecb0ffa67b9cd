/** @import { Side } from '../../../wasm/types.js' */
/** @import { Piece } from '../../board/fen.js' */
/** @import { Field } from './arrangement.js' */
import { html, nothing, unsafeCSS } from 'lit';
import { live } from 'lit/directives/live.js';
import { pieceIcon } from '../../board/art.js';
import { Board } from '../../board/board.js';
import { pieceOf, squaresOf, START_FEN } from '../../board/fen.js';
import { opposite } from '../../board/geometry.js';
import en from '../../i18n/en/editor.js';
import fr from '../../i18n/fr/editor.js';
import nl from '../../i18n/nl/editor.js';
import { Bookmark } from '../analysis/bookmark.js';
import { gameAt } from '../router.js';
import { settings, translate } from '../settings/settings.js';
import { openShare } from '../share/dialog.js';
import { record } from '../storage/store.js';
import { button, tool } from '../ui/buttons.js';
import { segmented } from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import { Screen } from '../ui/screen.js';
import { stage } from '../ui/stage.js';
import { common } from '../ui/words.js';
import { Arrangement, tryArrangement } from './arrangement.js';
import styles from './editor.css';
import { explainFen } from './problems.js';
import { writeSquares } from './squares.js';

const words = translate({ fr, en, nl });

const EMPTY_FEN = 'W:W:B';
const SIDES = /** @type {const} */ (['white', 'black']);
const PIECES = /** @type {const} */ (['w', 'W', 'b', 'B']);

/** @type {ReturnType<typeof record<{ fen: string }>>} */
const saved = record('editor', { valid: ({ fen }) => tryArrangement(fen) !== undefined });

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(styles);

  #arrangement = new Arrangement(this.damier, this.handover?.game?.fen ?? saved.read()?.fen);
  /** @type {Piece | 'erase'} */
  #brush = 'w';
  /** @type {Side} */
  #side = this.handover?.side ?? 'white';
  #icons = PIECES.map(pieceIcon);
  #bookmark = new Bookmark(() => this.#handover, this.left);
  #board = new Board({
    input: 'press',
    onPress: (square, { secondary }) => this.#press(square, secondary),
    onDrag: (from, to) => this.#edit(() => this.#arrangement.move(from, to)),
  });

  get #handover() {
    return { game: gameAt(this.#arrangement.fen), side: this.#side };
  }

  /** @type {(change: () => void, news?: string) => void} */
  #edit(change, news) {
    change();
    saved.write({ fen: this.#arrangement.fen });
    this.#bookmark.soon();
    if (news) this.#board.announce(news);
    this.requestUpdate();
  }

  /** A second press with the same piece takes it off. @type {(square: number, erase: boolean) => void} */
  #press(square, erase) {
    const brush = this.#brush;
    const there = this.#arrangement.position.pieces.get(square);
    const piece = erase || brush === 'erase' || brush === there ? undefined : brush;
    const t = words();
    const news = piece ? t.placed(t.pieces[piece], square) : t.emptied(square);
    this.#edit(() => this.#arrangement.put(square, piece), news);
  }

  /** What keeps the position from being played. @returns {{ text: string, wrong?: boolean, square?: number } | undefined} */
  #obstacle() {
    const t = words();
    const { position } = this.#arrangement;
    const { stray, state } = this.#arrangement.check();
    if (stray) return { text: t.notASquare(stray.slice(0, 20)), wrong: true };
    if (!state.ok)
      return { text: explainFen(state.error), wrong: true, square: state.error.square };
    const absent = SIDES.filter((side) => this.#count(side) === 0);
    if (absent.length > 0) return { text: absent.length > 1 ? t.empty : t.absent[absent[0]] };
    return state.outcome ? { text: t.blocked[position.turn] } : undefined;
  }

  /** @param {Side} side */
  #count(side) {
    return squaresOf(this.#arrangement.position, pieceOf(side, false) + pieceOf(side, true)).length;
  }

  #palette() {
    const t = words();
    /** @type {(picture: unknown, name: string) => unknown} */
    const label = (picture, name) =>
      html`<span class="brush" title=${name}
        >${picture}<span class="visually-hidden">${name}</span></span
      >`;
    return segmented({
      legend: t.palette,
      value: this.#brush,
      options: [
        ...PIECES.map((value, index) => ({
          value,
          label: label(this.#icons[index], t.pieces[value]),
        })),
        { value: /** @type {Piece | 'erase'} */ ('erase'), label: label(icon('eraser'), t.eraser) },
      ],
      onChange: (brush) => {
        this.#brush = brush;
        this.requestUpdate();
      },
    });
  }

  /** @type {(name: Field, label: string, wrong?: boolean) => unknown} */
  #field(name, label, wrong) {
    const arrangement = this.#arrangement;
    const t = words();
    const written =
      name === 'fen' ? arrangement.fen : writeSquares(arrangement.position, name, t.kingLetter);
    /** @param {{ target: HTMLInputElement }} event */
    const type = ({ target }) => this.#edit(() => arrangement.type(name, target.value));
    return html`<label class="field">
      <span>${label}</span>
      <input
        name=${name}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${name === 'fen' ? nothing : t.examples[name]}
        aria-describedby="editor-status"
        aria-invalid=${wrong && arrangement.lastField === name ? 'true' : nothing}
        .value=${live(arrangement.typed[name] ?? written)}
        @input=${type}
      />
    </label>`;
  }

  /** @param {boolean} [wrong] */
  #toolbar(wrong) {
    const t = words().tools;
    const arrangement = this.#arrangement;
    /** @type {(action: keyof t, name: import('../ui/icons.js').IconName, change: () => void, disabled?: boolean) => unknown} */
    const entry = (action, name, change, disabled) =>
      tool({ action, icon: name, disabled, label: t[action], onClick: () => this.#edit(change) });
    const share = () => openShare({ damier: this.damier, ...this.#handover });
    return html`<div class="toolbar">
      ${entry('clear', 'trash', () => arrangement.replace(EMPTY_FEN))}
      ${entry('start', 'board', () => arrangement.replace(START_FEN))}
      ${entry('undo', 'undo', () => arrangement.undo(), !arrangement.canUndo)}
      ${entry('flip', 'flip', () => (this.#side = opposite(this.#side)))}
      ${tool({ action: 'share', icon: 'share', label: t.share, disabled: wrong, onClick: share })}
    </div>`;
  }

  /** @override */
  render() {
    const t = words();
    const arrangement = this.#arrangement;
    const obstacle = this.#obstacle();
    const { wrong, square = 0 } = obstacle ?? {};
    const { language, numbers } = settings();
    this.#board.set({
      fen: arrangement.fen,
      orientation: this.#side,
      language,
      numbers,
      marks: arrangement.position.pieces.has(square) ? [{ square, kind: 'ring', tone: 'bad' }] : [],
    });
    const { game, side } = this.#handover;
    /** @type {(name: 'play' | 'analysis', handover: object) => import('../ui/buttons.js').Button} */
    const onward = (name, handover) => ({
      action: name,
      label: t[name],
      disabled: obstacle !== undefined,
      onClick: () => this.#bookmark.leaveFor(name, handover),
    });
    return stage({
      board: this.#board.element,
      panel: html`${this.#palette()} ${this.#toolbar(wrong)}
        <p id="editor-status" role="status" class="callout ${wrong ? 'bad' : ''}">
          ${obstacle?.text ?? t.help}
        </p>
        ${segmented({
          legend: t.turn,
          value: arrangement.position.turn,
          options: SIDES.map((value) => ({ value, label: t.turns[value] })),
          onChange: (turn) => this.#edit(() => arrangement.setTurn(turn)),
        })}
        <div class="typed">
          ${SIDES.map((name) => this.#field(name, `${common()[name]} (${this.#count(name)})`, wrong))}
          ${this.#field('fen', 'FEN', wrong)}
        </div>
        <div class="onward">
          ${button({ ...onward('play', { game }), icon: 'play' })}
          ${button({ ...onward('analysis', { game, side }), icon: 'search', kind: 'primary' })}
        </div>`,
    });
  }
}
