/** @import { Piece } from '../../../board/fen.js' */
/** @import { Screen } from '../../ui/screen.js' */
/** @import { Field } from './arrangement.js' */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { pieceIcon } from '../../../board/art.js';
import { boardFor } from '../../ui/boards.js';
import { segmented } from '../../ui/fields.js';
import { icon } from '../../ui/icons.js';
import { t } from '../../ui/words.js';
import { Arrangement } from './arrangement.js';
import { writeSquares } from './squares.js';

const PIECES = /** @type {const} */ (['w', 'W', 'b', 'B']);

/** A board, a palette and fields with which pieces are set up. */
export class Editor extends Arrangement {
  /** @type {Piece | 'erase'} */
  #brush = 'w';
  #icons = PIECES.map(pieceIcon);
  #onChange;

  /**
   * @param {Screen} screen
   * @param {ConstructorParameters<typeof Arrangement>[1]} start
   * @param {() => void} onChange
   */
  constructor(screen, start, onChange) {
    super(screen.damier, start);
    this.#onChange = onChange;
    this.board = boardFor(screen, {
      variant: this.variant,
      input: 'press',
      onPress: (square, { secondary }) => square && this.#press(square, secondary),
      onDrag: (from, to) => this.edit(() => this.put([from], [to, this.position.pieces.get(from)])),
    });
  }

  /** @param {() => unknown} change */
  edit(change) {
    change();
    this.#onChange();
  }

  /** A second press with the same piece takes it off. @type {(square: number, erase: boolean) => void} */
  #press(square, erase) {
    const [brush, there] = [this.#brush, this.position.pieces.get(square)];
    const piece = erase || brush === 'erase' || brush === there ? undefined : brush;
    this.edit(() => this.put([square, piece]));
    this.board.announce(
      this.board.words(piece ? 'editor.placed' : 'editor.emptied', { piece, square }),
    );
  }

  /** Puts the pieces on the board, with a ring round one that is at fault. */
  draw() {
    const { square = 0, ...checked } = this.check();
    const isRinged = this.position.pieces.has(square);
    this.board.set({
      fen: this.fen,
      marks: isRinged ? [{ square, kind: 'ring', tone: 'bad' }] : [],
    });
    return checked;
  }

  palette({ eraser = false } = {}) {
    /** @type {(value: Piece | 'erase', picture: unknown, name: string) => { value: typeof value, label: unknown }} */
    const option = (value, picture, name) => ({
      value,
      label: html`<span class="brush bar" title=${name}
        >${picture}<span class="visually-hidden">${name}</span></span
      >`,
    });
    const options = PIECES.map((one, at) =>
      option(one, this.#icons[at], t(`editor.pieces.${one}`)),
    );
    if (eraser) options.push(option('erase', icon('eraser'), t('editor.eraser')));
    const onChange = (/** @type {Piece | 'erase'} */ brush) =>
      this.edit(() => (this.#brush = brush));
    return segmented({ legend: t('editor.palette'), value: this.#brush, options, onChange });
  }

  /** @type {(name: Field, label: string, fault?: string) => unknown} */
  field(name, label, fault) {
    const written =
      name === 'fen' ? this.fen : writeSquares(this.position, name, t('editor.kingLetter'));
    /** @param {{ target: HTMLInputElement }} event */
    const type = ({ target }) => this.edit(() => this.type(name, target.value));
    return html`<label class="field">
      <span>${label}</span>
      <input
        name=${name}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${name === 'fen' ? nothing : this.example(name)}
        aria-describedby="editor-status"
        aria-invalid=${fault && this.lastField === name ? 'true' : nothing}
        .value=${live(this.typed[name] ?? written)}
        @input=${type}
      />
    </label>`;
  }
}
