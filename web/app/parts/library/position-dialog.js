// Placing the pieces to look for.
/** @import { Piece } from '../../../board/fen.js' */
/** @import { Filter } from '../../data/library/types.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { pieceIcon } from '../../../board/art.js';
import { describeBadFen } from '../../../board/describe.js';
import { FenError, readArrangement, readFen, writeFen } from '../../../board/fen.js';
import { boardFor } from '../../ui/boards.js';
import { button } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { segmented, toggle } from '../../ui/fields.js';
import { t } from '../../ui/words.js';

const PIECES = /** @type {const} */ (['w', 'W', 'b', 'B']);
const EMPTY_FEN = 'W:W:B';

/** @param {string} fen */
export function faultOf(fen) {
  try {
    readFen(fen);
    return undefined;
  } catch (error) {
    if (!(error instanceof FenError)) throw error;
    return describeBadFen(error, t);
  }
}

/** @type {(screen: Screen, filter: Filter) => Promise<Filter | undefined>} */
export function askPosition(screen, filter) {
  const given = filter.fen ?? filter.pattern ?? EMPTY_FEN;
  const position = readArrangement(faultOf(given) ? EMPTY_FEN : given);
  const icons = PIECES.map(pieceIcon);
  /** @type {Piece} */
  let brush = 'w';
  let exact = Boolean(filter.fen);
  let redraw = () => {};

  /** @type {(square: number, piece?: Piece) => void} */
  function put(square, piece) {
    if (piece) position.pieces.set(square, piece);
    else position.pieces.delete(square);
    board.announce(piece ? t('editor.placed', { piece, square }) : t('editor.emptied', { square }));
    redraw();
  }
  const board = boardFor(screen, {
    input: 'press',
    onPress: (square, { secondary }) =>
      put(square, secondary || position.pieces.get(square) === brush ? undefined : brush),
    onDrag(from, to) {
      const piece = position.pieces.get(from);
      put(from);
      if (to) put(to, piece);
    },
  });

  return openDialog({
    title: t('history.position.title'),
    body({ close, refresh }) {
      redraw = refresh;
      const fen = writeFen(position);
      const fault = faultOf(fen);
      board.set({ fen });
      /** @type {<T>(set: (value: T) => void) => (value: T) => void} */
      const then = (set) => (value) => (set(value), refresh());
      return html`<div class="library-pieces stack">
        ${segmented({
          legend: t('editor.palette'),
          value: brush,
          options: PIECES.map((value, at) => ({
            value,
            label: html`${icons[at]}<span class="visually-hidden"
                >${t(`editor.pieces.${value}`)}</span
              >`,
          })),
          onChange: then((piece) => (brush = piece)),
        })}
        <div class="board">${board.element}</div>
        ${toggle({ label: t('history.position.exact'), checked: exact, onChange: then((on) => (exact = on)) })}
        <div role="status">${fault ? html`<p class="callout bad">${fault}</p>` : nothing}</div>
        ${button({
          label: t('history.position.search'),
          kind: 'primary',
          action: 'find',
          disabled: Boolean(fault) || position.pieces.size === 0,
          // Whoever is to move: a position is remembered by its pieces.
          onClick: () => close({ fen: exact ? `?${fen.slice(1)}` : '', pattern: exact ? '' : fen }),
        })}
      </div>`;
    },
  });
}
