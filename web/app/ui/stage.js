import { html, nothing } from 'lit';

/**
 * The layout of every screen that has a board: style/stage.css.
 * @param {{ board: unknown, above?: unknown, below?: unknown, panel: unknown }} parts
 */
export function stage({ board, above, below, panel }) {
  return html`<div class="stage ${above || below ? 'with-strips' : ''}">
    ${above ? html`<div class="stage-above">${above}</div>` : nothing}
    <div class="stage-board">${board}</div>
    ${below ? html`<div class="stage-below">${below}</div>` : nothing}
    <div class="stage-panel">${panel}</div>
  </div>`;
}
