/** @import { Outcome } from '../../../wasm/types.js' */
/** @import { RecordNode } from '../../game/record.js' */
/** @import { Line, LiveEngine } from './engine.js' */
import { html, nothing } from 'lit';
import { turnAt } from '../../game/record.js';
import { describeOutcome } from '../../game/words.js';
import { settings } from '../settings/settings.js';
import { button, tool } from '../ui/buttons.js';
import { select } from '../ui/fields.js';
import { common } from '../ui/words.js';
import { LINE_CHOICES } from './engine.js';
import { scorePill } from './score-view.js';
import { chancesOf } from './score.js';
import { words } from './words.js';

/** The end of a long line is too shallow to be worth keeping. */
const SHOWN_PLIES = 10;
/** A move that falls further behind the best than this gets no arrow. */
const PLAYABLE_FALL = 0.15;

/** @type {(lines: Line[]) => import('../../board/overlay.js').Arrow[]} */
export const arrowsOf = (lines) =>
  lines
    .filter(({ score }) => Math.abs(chancesOf(score) - chancesOf(lines[0].score)) < PLAYABLE_FALL)
    .map(({ move: { path } }, rank) =>
      rank === 0 ? { path, tone: 'good' } : { path, tone: 'other', weight: 0.2 },
    );

/** @type {(node: RecordNode, moves: string[]) => string} */
function numbered(node, moves) {
  const blackFirst = turnAt(node) === 'black';
  const first = node.number + Number(node.side === 'black' && !blackFirst);
  return moves
    .map((text, index) => {
      const ply = index + Number(blackFirst);
      if (ply % 2 === 0) return `${first + ply / 2}.\u00a0${text}`;
      return index === 0 ? `${first}…\u00a0${text}` : text;
    })
    .join(' ');
}

/** @typedef {{ engine: LiveEngine, node: RecordNode, outcome: Outcome | null, onPlay: (moves: string[]) => void }} Parts */

/** A row is there before its line, so that neither the layout nor the focus moves. @type {(line: Line | undefined, parts: Parts) => unknown} */
function row(line, { node, onPlay }) {
  const moves = line?.pv.slice(0, SHOWN_PLIES) ?? [];
  return html`<li class=${line ? '' : 'vacant'}>
    <button
      type="button"
      class="line"
      aria-label=${line ? nothing : words().engine.noLine}
      aria-disabled=${line ? nothing : 'true'}
      @click=${() => line && onPlay(moves.slice(0, 1))}
    >
      ${line ? scorePill(line.score) : nothing} <span class="pv">${numbered(node, moves)}</span>
    </button>
    ${tool({
      label: words().engine.addLine,
      icon: 'plus',
      bare: true,
      action: 'add-line',
      disabled: !line,
      onClick: () => onPlay(moves),
    })}
  </li>`;
}

/** @param {Parts} parts */
export function engineCard(parts) {
  const { engine, outcome } = parts;
  const t = words().engine;
  const ending = outcome && describeOutcome(outcome, settings().language);
  const failure = html`<p class="failure" role="alert">
    ${t.failed}
    ${button({ label: common().retry, kind: 'quiet', action: 'retry', onClick: () => engine.examine() })}
  </p>`;
  const rows = Array.from({ length: engine.lineCount }, (_, rank) =>
    row(engine.lines[rank], parts),
  );
  const listed = rows.length > 0 && engine.status !== 'failed' && !outcome?.winner;
  return html`<section class="engine" aria-label=${t.title} tabindex="-1" data-refuge>
    <div class="engine-head">
      ${select({
        label: t.title,
        value: engine.lineCount,
        options: LINE_CHOICES.map((value) => ({ value, label: value ? t.lines(value) : t.off })),
        onChange: (lines) => engine.setLineCount(lines),
      })}
      <span class="muted">${engine.depth > 0 ? t.depth(engine.depth) : nothing}</span>
    </div>
    ${ending ? html`<p class="ending"><b>${ending.title}.</b> ${ending.reason}</p>` : nothing}
    ${engine.status === 'failed' ? failure : nothing}
    ${
      listed
        ? html`<ol>
            ${rows}
          </ol>`
        : nothing
    }
  </section>`;
}
