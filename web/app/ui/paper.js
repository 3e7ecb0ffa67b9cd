import { render } from 'lit';
import { describePosition } from '../../board/describe.js';
import { diagramShape } from '../../board/diagram.js';
import { readArrangement } from '../../board/fen.js';
import { create, toElement } from '../../board/markup.js';
import { watchPrinting } from '../../board/printing.js';
import { t } from './words.js';

/**
 * A position for paper. The text round it names squares, so they are numbered whatever the settings say.
 * @type {(...diagram: Parameters<typeof diagramShape>) => SVGElement}
 */
export function printedDiagram(fen, options) {
  const title = describePosition(readArrangement(fen, options?.variant), t, options?.drawn);
  return toElement(diagramShape(fen, { theme: 'print', title, ...options }));
}

/**
 * What is printed in place of a screen, which must hold it. It is set only when that is about to happen.
 * @type {(screen: import('./screen.js').Screen, content: () => unknown) => HTMLElement}
 */
export function printedInstead({ left }, content) {
  const paper = create('article', { class: 'paper print-only' });
  watchPrinting(() => render(content(), paper), left);
  return paper;
}
