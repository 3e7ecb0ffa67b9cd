/** @import { Side } from '../../../wasm/types.js' */
/** @import { RecordNode } from '../../game/record.js' */
/** @import { Mistake, Review } from './review.js' */
import { html, nothing } from 'lit';
import { opposite } from '../../board/geometry.js';
import { nameOf, SIGNS } from '../../game/record-notes.js';
import { button, tool } from '../ui/buttons.js';
import { common } from '../ui/words.js';
import { GRADES } from './grading.js';
import { keepMovesWhole, words } from './words.js';

/** @typedef {{ review: Review, onGo: (node: RecordNode) => void, onPlay: (line: RecordNode[]) => void, onResume: () => void }} Parts */

const GRADE_NAMES = /** @type {(keyof typeof GRADES)[]} */ (Object.keys(GRADES));

/** What is wrong with a move, and what to play instead. @param {Mistake} mistake */
export function explain({ node, kind, better, refutation }) {
  const t = words();
  const [best] = better.moves;
  if (kind === 'missed') return t.missed(best, t.gain(better.pieces), better.sacrifice);
  const winner = t.sides[opposite(node.side)];
  const cause =
    kind === 'allowed'
      ? t.allowed(winner, t.gain(-refutation.pieces), refutation.sacrifice)
      : t.weakens;
  return `${cause} ${t.better(best)}`;
}

/** @type {(mistake: Mistake, parts: Parts) => unknown} */
function details(mistake, { onPlay }) {
  const t = words();
  const { kind, better, refutation, lines } = mistake;
  /** @type {(action: 'better' | 'refutation', label: string) => unknown} */
  const player = (action, label) =>
    button({ action, label, icon: 'play', onClick: () => onPlay(lines[action]) });
  return html`<p>${keepMovesWhole(explain(mistake))}</p>
    <div class="players no-print">
      ${kind === 'allowed' ? player('refutation', refutation.sacrifice ? t.show.combination : t.show.loss) : nothing}
      ${player('better', kind === 'missed' && better.sacrifice ? t.show.combination : t.show.better)}
    </div>`;
}

/** @param {Review} review */
function tally({ mistakes }) {
  const t = words();
  /** @param {Side} side */
  const row = (side) =>
    html`<tr>
      <th scope="row">${common()[side]}</th>
      ${GRADE_NAMES.map(
        (name) =>
          html`<td>
            ${mistakes.filter(({ node, grade }) => node.side === side && grade === name).length}
          </td>`,
      )}
    </tr>`;
  return html`<table class="tally">
    <tr>
      <td></td>
      ${GRADE_NAMES.map((name) => html`<th scope="col"><span class="dot ${name}"></span>${t.tally[name]}</th>`)}
    </tr>
    ${row('white')}${row('black')}
  </table>`;
}

/** @param {Parts} parts */
function progress({ review, onResume }) {
  const t = words();
  const { status } = review;
  const action =
    status === 'running'
      ? button({ action: 'cancel', label: common().cancel, onClick: () => review.stop() })
      : button({
          action: 'resume',
          label: status === 'failed' ? common().retry : t.resume,
          onClick: onResume,
        });
  return html`<div class="running">
    <p role="status">${status === 'done' ? nothing : t.status[status]}</p>
    <progress aria-label=${t.progress} .value=${review.progress}></progress>
    ${action}
  </div>`;
}

/**
 * The progress of the review; then the mistake on the board, or else the count of them.
 * @type {(parts: Parts, shown: RecordNode, mistake?: Mistake) => unknown}
 */
export function findingCard(parts, shown, mistake) {
  const { review, onGo } = parts;
  if (review.status !== 'done') return html`<div class="finding">${progress(parts)}</div>`;
  const t = words();
  const ply = (mistake?.node ?? shown).ply;
  const nodes = review.mistakes.map(({ node }) => node);
  /** @type {(name: 'previous' | 'next', goal?: RecordNode) => unknown} */
  const jump = (name, goal) =>
    tool({
      action: `${name}-mistake`,
      label: t[name],
      icon: name,
      bare: true,
      disabled: !goal,
      onClick: () => goal && onGo(goal),
    });
  const title = mistake
    ? html`<span class="sign ${mistake.grade}" aria-hidden="true"
          >${SIGNS[GRADES[mistake.grade].nag]}</span
        >
        ${t.grades[mistake.grade]} <span class="move">${nameOf(mistake.node)}</span>`
    : t.found(nodes.length);
  return html`<div class="finding">
    <div class="finding-head">
      <h2 tabindex="-1" data-refuge>${title}</h2>
      ${jump('previous', nodes.filter((node) => node.ply < ply).at(-1))}
      ${mistake ? html`<span class="muted">${nodes.indexOf(mistake.node) + 1}/${nodes.length}</span>` : nothing}
      ${jump(
        'next',
        nodes.find((node) => node.ply > ply),
      )}
    </div>
    ${mistake ? details(mistake, parts) : tally(review)}
  </div>`;
}
