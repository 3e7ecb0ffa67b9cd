/** @import { Side } from '../../../../wasm/types.js' */
/** @import { Piece } from '../../../board/fen.js' */
/** @import { Field } from './arrangement.js' */
import { html, nothing, unsafeCSS } from 'lit';
import { live } from 'lit/directives/live.js';
import { pieceIcon } from '../../../board/art.js';
import { describeBadFen } from '../../../board/describe.js';
import { countOf, START_FEN } from '../../../board/fen.js';
import { opposite, SIDES } from '../../../board/geometry.js';
import { GameTree } from '../../../model/tree.js';
import { storeEntry } from '../../data/store.js';
import { addToSet } from '../../parts/sets/add.js';
import { openShare } from '../../parts/share/dialog.js';
import { boardFor } from '../../ui/boards.js';
import { Bookmark } from '../../ui/bookmark.js';
import { button, tool } from '../../ui/buttons.js';
import { segmented } from '../../ui/fields.js';
import { icon } from '../../ui/icons.js';
import { Screen } from '../../ui/screen.js';
import { stage } from '../../ui/stage.js';
import { t } from '../../ui/words.js';
import { Arrangement } from './arrangement.js';
import styles from './editor.css';
import { writeSquares } from './squares.js';

const EMPTY_FEN = 'W:W:B';
const PIECES = /** @type {const} */ (['w', 'W', 'b', 'B']);

const saved = storeEntry('editor');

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
  #board = boardFor(this, {
    input: 'press',
    onPress: (square, { secondary }) => square && this.#press(square, secondary),
    onDrag: (from, to) => this.#edit(() => this.#arrangement.move(from, to)),
  });

  get #handover() {
    return { game: { fen: this.#arrangement.fen }, side: this.#side };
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
    const news = piece ? t('editor.placed', { piece, square }) : t('editor.emptied', { square });
    this.#edit(() => this.#arrangement.put(square, piece), news);
  }

  /** What keeps the position from being played. @returns {{ text: string, wrong?: boolean, square?: number } | undefined} */
  #obstacle() {
    const { position } = this.#arrangement;
    const { stray, state, error } = this.#arrangement.check();
    if (stray) return { text: t('editor.notASquare', { text: stray.slice(0, 20) }), wrong: true };
    if (error) return { text: describeBadFen(error, t), wrong: true, square: error.square };
    const absent = SIDES.filter((side) => countOf(position, side) === 0);
    if (absent.length > 0)
      return { text: absent.length > 1 ? t('editor.empty') : t(`editor.absent.${absent[0]}`) };
    return state.outcome ? { text: t(`editor.blocked.${position.turn}`) } : undefined;
  }

  #palette() {
    /** @type {(picture: unknown, name: string) => unknown} */
    const label = (picture, name) =>
      html`<span class="brush" title=${name}
        >${picture}<span class="visually-hidden">${name}</span></span
      >`;
    return segmented({
      legend: t('editor.palette'),
      value: this.#brush,
      options: [
        ...PIECES.map((value, index) => ({
          value,
          label: label(this.#icons[index], t(`editor.pieces.${value}`)),
        })),
        {
          value: /** @type {Piece | 'erase'} */ ('erase'),
          label: label(icon('eraser'), t('editor.eraser')),
        },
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
    const written =
      name === 'fen'
        ? arrangement.fen
        : writeSquares(arrangement.position, name, t('editor.kingLetter'));
    /** @param {{ target: HTMLInputElement }} event */
    const type = ({ target }) => this.#edit(() => arrangement.type(name, target.value));
    return html`<label class="field">
      <span>${label}</span>
      <input
        name=${name}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${name === 'fen' ? nothing : t(`editor.examples.${name}`)}
        aria-describedby="editor-status"
        aria-invalid=${wrong && arrangement.lastField === name ? 'true' : nothing}
        .value=${live(arrangement.typed[name] ?? written)}
        @input=${type}
      />
    </label>`;
  }

  /** @param {boolean} [wrong] */
  #toolbar(wrong) {
    const arrangement = this.#arrangement;
    /** @type {(action: string, name: import('../../ui/icons.js').IconName, change: () => void, disabled?: boolean) => unknown} */
    const entry = (action, name, change, disabled) =>
      tool({
        action,
        icon: name,
        disabled,
        label: t(`editor.tools.${action}`),
        onClick: () => this.#edit(change),
      });
    const share = () => openShare(new GameTree(this.damier, this.#handover.game), this.#side);
    return html`<div class="toolbar">
      ${entry('clear', 'trash', () => arrangement.replace(EMPTY_FEN))}
      ${entry('start', 'board', () => arrangement.replace(START_FEN))}
      ${entry('undo', 'undo', () => arrangement.undo(), !arrangement.canUndo)}
      ${entry('flip', 'flip', () => (this.#side = opposite(this.#side)))}
      ${tool({ action: 'share', icon: 'share', label: t('editor.tools.share'), disabled: wrong, onClick: share })}
    </div>`;
  }

  /** @override */
  render() {
    const arrangement = this.#arrangement;
    const obstacle = this.#obstacle();
    const { wrong, square = 0 } = obstacle ?? {};
    this.#board.set({
      fen: arrangement.fen,
      orientation: this.#side,
      marks: arrangement.position.pieces.has(square) ? [{ square, kind: 'ring', tone: 'bad' }] : [],
    });
    const { game, side } = this.#handover;
    /** @type {(name: 'play' | 'analysis', handover: object) => import('../../ui/buttons.js').Button} */
    const onward = (name, handover) => ({
      action: name,
      label: t(`editor.${name}`),
      disabled: obstacle !== undefined,
      onClick: () => this.#bookmark.leaveFor(name, handover),
    });
    return stage({
      board: this.#board.element,
      panel: html`${this.#palette()} ${this.#toolbar(wrong)}
        <p id="editor-status" role="status" class="callout ${wrong ? 'bad' : ''}">
          ${obstacle?.text ?? t('editor.help')}
        </p>
        ${segmented({
          legend: t('editor.turn'),
          value: arrangement.position.turn,
          options: SIDES.map((value) => ({ value, label: t(`board.turn.${value}`) })),
          onChange: (turn) => this.#edit(() => arrangement.setTurn(turn)),
        })}
        <div class="typed">
          ${SIDES.map((name) => this.#field(name, `${t(`board.sides.${name}`)} (${countOf(arrangement.position, name)})`, wrong))}
          ${this.#field('fen', 'FEN', wrong)}
        </div>
        <div class="onward">
          ${button({ ...onward('play', { game }), icon: 'play' })}
          ${button({ label: t('editor.exercise'), icon: 'puzzle', action: 'exercise', disabled: obstacle !== undefined, onClick: () => addToSet(new GameTree(this.damier, game)) })}
          ${button({ ...onward('analysis', { game, side }), icon: 'search', kind: 'primary' })}
        </div>`,
    });
  }
}
