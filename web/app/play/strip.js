/** @import { Side } from '../../../wasm/types.js' */
/** @import { Match } from './match.js' */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { pieceIcon } from '../../board/art.js';
import { common } from '../ui/words.js';
import { formatTime } from './clock.js';
import { isComputer } from './options.js';
import { playerName, words } from './words.js';

const SHORT_OF_TIME_MS = 20_000;

/** @type {(side: Side, count: number) => unknown} */
function captured(side, count) {
  if (count === 0) return nothing;
  const pile = () => Array.from({ length: count }, () => pieceIcon(side === 'white' ? 'b' : 'w'));
  return html`<span class="taken" role="img" aria-label=${words().taken(count)}>
    <span class="pile">${guard([side, count], pile)}</span>${count}
  </span>`;
}

/** @type {(clock: import('./clock.js').Clock, side: Side) => unknown} */
function dial(clock, side) {
  const left = clock.left(side);
  return html`<span
    class="clock ${clock.running === side ? 'running' : ''} ${left < SHORT_OF_TIME_MS ? 'short' : ''}"
    role="timer"
    aria-label=${words().clockOf[side]}
    >${formatTime(left)}</span
  >`;
}

/** One player's name, captures and clock. @type {(match: Match, side: Side) => unknown} */
export function strip({ game, options, time }, side) {
  const toMove = game.state.turn === side && !game.state.outcome;
  const level = isComputer(options, side) ? words().level(options.level) : '';
  return html`<div
    class="player ${toMove ? 'to-move' : ''}"
    data-side=${side}
    role="group"
    aria-label=${common()[side]}
  >
    <span class="token">${guard([side], () => pieceIcon(side === 'white' ? 'w' : 'b'))}</span>
    <span class="name"
      ><strong>${playerName(options, side)}</strong> <span class="muted">${level}</span></span
    >
    ${captured(side, game.state.captured[side])} ${time ? dial(time.clock, side) : nothing}
  </div>`;
}
