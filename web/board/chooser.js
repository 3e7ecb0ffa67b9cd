/** @import { Move } from '../../wasm/types.js' */
/** @import { Side, Variant } from './geometry.js' */
import { VARIANTS } from '../../wasm/variants.js';
import { CHOICE_TONES, tellingVictims } from './entry.js';
import { cellOf } from './geometry.js';
import { create } from './markup.js';

export const CHOOSER_STYLES = `
.chooser {
  position: absolute;
  z-index: 7;
  top: 2%;
  left: 2%;
  box-sizing: border-box;
  display: grid;
  gap: 4px;
  width: min-content;
  min-width: 9.5em;
  max-height: 70%;
  padding: 6px;
  overflow: auto;
  border-radius: 10px;
  background: var(--_casing);
  color: #26211e;
  box-shadow: 0 2px 12px #0007;
  font-size: clamp(12px, 2.6cqw, 16px);
}
.chooser.bottom { top: auto; bottom: 2%; }
.chooser.right { left: auto; right: 2%; }
.chooser p { margin: 2px 0; text-align: center; }
.chooser button {
  min-height: max(32px, 6cqw);
  padding: 0.2em 0.5em;
  border: 1px solid transparent;
  border-radius: 7px;
  background: var(--_tone);
  color: var(--_casing);
  font: inherit;
  cursor: pointer;
}
.chooser button:focus-visible { outline: 3px solid currentColor; outline-offset: -5px; }
@media (forced-colors: active) { .chooser { forced-color-adjust: auto; border: 1px solid; } }`;

/** About how many squares the list covers, each way. */
const REACH = 4;

/** @type {(moves: readonly Move[], orientation: Side, variant: Variant) => string} */
function quietestCorner(moves, orientation, variant) {
  const { size } = VARIANTS[variant];
  const cells = moves
    .flatMap(({ path, captures }) => [...path, ...captures])
    .map((square) => cellOf(square, orientation, variant));
  /** @param {string} corner */
  const covered = (corner) =>
    cells.filter(
      ({ row, column }) =>
        (corner.includes('top') ? row : size - 1 - row) < REACH &&
        (corner.includes('left') ? column : size - 1 - column) < REACH,
    ).length;
  const corners = ['top left', 'top right', 'bottom left', 'bottom right'];
  return corners.sort((a, b) => covered(a) - covered(b))[0];
}

/**
 * The list of captures that end on the same square, laid where it hides the least of them.
 * @param {object} choice
 * @param {readonly Move[]} choice.moves
 * @param {Side} choice.orientation
 * @param {Variant} choice.variant
 * @param {import('../i18n/words.js').Words} choice.t
 * @param {(move: Move | null) => void} choice.onPreview
 * @param {(move: Move) => void} choice.onChoose
 */
export function createChooser({ moves, orientation, variant, t, onPreview, onChoose }) {
  const buttons = moves.map((move, index) => {
    const label = t('game.input.take', { squares: tellingVictims(move, moves) });
    const button = create('button', { type: 'button' }, label);
    button.style.setProperty('--_tone', `var(--_${CHOICE_TONES[index % CHOICE_TONES.length]})`);
    button.onclick = () => onChoose(move);
    button.onfocus = button.onpointerenter = () => onPreview(move);
    button.onblur = button.onpointerleave = () => onPreview(null);
    return button;
  });
  const [title, corner] = [
    t('game.input.whichCapture'),
    quietestCorner(moves, orientation, variant),
  ];
  const attributes = { class: `chooser ${corner}`, role: 'group', 'aria-label': title };
  return create('div', attributes, create('p', {}, title), ...buttons);
}
