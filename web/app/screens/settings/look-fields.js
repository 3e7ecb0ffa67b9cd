import { html } from 'lit';
import { pieceShapes } from '../../../board/art.js';
import { BOARDS, knownIn, PIECES } from '../../../board/looks.js';
import { shape, toElement } from '../../../board/markup.js';
import { LIGHT } from '../../../board/palette.js';
import { changeSettings, settings } from '../../data/settings.js';
import { segmented } from '../../ui/fields.js';
import { t } from '../../ui/words.js';

/** Four squares, with a white man and a black king. @param {{ board: string, pieces: string }} look */
function sample({ board, pieces }) {
  const { carving, ...colours } = PIECES[pieces];
  const palette = { ...LIGHT, ...BOARDS[board], ...colours };
  /** @type {(piece: 'w' | 'B', x: number, y: number) => import('../../../board/markup.js').Shape} */
  const square = (piece, x, y) =>
    shape(
      'g',
      { transform: `translate(${x} ${y})` },
      shape('rect', { width: 100, height: 100, fill: palette.dark }),
      ...pieceShapes(piece, palette, carving),
    );
  const ground = shape('rect', { width: 200, height: 200, fill: palette.light });
  return toElement(
    shape('svg', { viewBox: '0 0 200 200' }, ground, square('B', 100, 0), square('w', 0, 100)),
  );
}

export function lookFields() {
  const look = {
    board: knownIn(BOARDS, settings().board),
    pieces: knownIn(PIECES, settings().pieces),
  };
  /** @type {(part: keyof typeof look, names: string[]) => unknown} */
  function field(part, names) {
    const options = names.map((value) => {
      const title = t(`family.looks.${part}.${value}`);
      return {
        value,
        title,
        label: html`${sample({ ...look, [part]: value })}<small>${title}</small>`,
      };
    });
    const onChange = (/** @type {string} */ value) => changeSettings({ [part]: value });
    const legend = t(`family.looks.${part}.title`);
    return segmented({ legend, value: look[part], options, onChange, kind: 'tiles looks' });
  }
  return [field('board', Object.keys(BOARDS)), field('pieces', Object.keys(PIECES))];
}
