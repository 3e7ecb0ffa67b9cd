import { html, nothing } from 'lit';

/**
 * The layout of every screen that has a board: style/stage.css.
 * @param {{ board: unknown, above?: unknown, below?: unknown, panel: unknown }} parts
 */
export function stage({ board, above, below, panel }) {
  return html`<div class="stage ${above || below ? 'with-strips' : ''}">
    ${above ? html`<div class="stage-above bar">${above}</div>` : nothing}
    <div class="stage-board">${board}</div>
    ${below ? html`<div class="stage-below bar">${below}</div>` : nothing}
    <div class="stage-panel column">${panel}</div>
  </div>`;
}
