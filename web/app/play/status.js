// The few words under the board: how the game stands, one remark, and at most one button.

/** @import { Button } from '../ui/buttons.js' */
/** @import { Match } from './match.js' */
import { html, nothing } from 'lit';
import { describeDueCapture } from '../../game/explain.js';
import { describeDrawIn } from '../../game/words.js';
import { describeResult } from '../history/record.js';
import { settings } from '../settings/settings.js';
import { button } from '../ui/buttons.js';
import { common } from '../ui/words.js';
import { handOver } from './actions.js';
import { offer } from './endings.js';
import { isComputer } from './options.js';
import { levelName, words } from './words.js';

/** @typedef {{ text?: string, tone?: string, button?: Button }} Remark */

/** @param {Match} match */
function headline({ game, options, deciding, failed, elsewhere }) {
  const t = words().status;
  const { turn, outcome } = game.state;
  if (outcome && !deciding) {
    const won = options.opponent === 'computer' && outcome.winner === options.side;
    return won ? t.won : describeResult(game.state)?.title;
  }
  if (options.opponent === 'human' || failed || elsewhere) return t.turn[turn];
  return deciding || isComputer(options, turn) ? t.thinking(levelName(options.level)) : t.yourTurn;
}

/** What holds the game up, if anything does. @type {(match: Match) => Remark | undefined} */
function obstacle(match) {
  const t = words().status;
  const { game } = match;
  if (match.elsewhere) {
    const onClick = () => match.takeOver();
    return { text: t.elsewhere, button: { label: t.takeOver, action: 'take-over', onClick } };
  }
  if (match.failed) {
    const retry = { label: common().retry, action: 'retry', onClick: () => match.retry() };
    return { text: t.engineFailed, tone: 'bad', button: retry };
  }
  if (game.viewed === null) return undefined;
  const onClick = () => game.view(null);
  return { text: t.viewing, button: { label: t.backToGame, action: 'back', onClick } };
}

/** Offered to a player who has just come out of an exchange two pieces down, or lost three at once. */
function whatHappened(/** @type {Match} */ match) {
  const { history, state } = match.game;
  if (isComputer(match.options, state.turn) || state.legal[0]?.captures.length) return undefined;
  let lost = 0;
  for (const [age, entry] of [...history].reverse().entries()) {
    if ('setup' in entry || entry.captures.length === 0) break;
    lost += (age % 2 === 0 ? 1 : -1) * entry.captures.length;
  }
  const last = history.at(-1);
  const heavy = last && 'captures' in last && last.captures.length >= 3;
  if (lost < (heavy ? 1 : 2)) return undefined;
  const onClick = () => handOver(match, 'review', { explain: '1' });
  return { label: words().status.whatHappened, action: 'explain', onClick };
}

/** What the page proposes when there is nothing more pressing. @type {(match: Match) => Remark} */
function suggestion(match) {
  const t = words().status;
  const { game, time } = match;
  if (time?.paused) {
    const onClick = () => time.resume();
    return { text: t.clockPaused, button: { label: t.resume, action: 'resume', onClick } };
  }
  if (!game.humanToMove || match.deciding) return {};
  if (game.hand.adjusting) return { text: words().table.adjusting };
  if (game.hand.stepped) return { text: words().table.letGo };
  if (game.hand.canEnd) return { text: words().table.finish };
  // At the table, seeing a capture is the player's own business.
  const due = !match.options.table && describeDueCapture(game.state, settings().language);
  if (due) return { text: due };
  if (game.state.mayDeclareDraw) {
    const onClick = () => offer(match, 'declared');
    return { text: t.mayDeclare, button: { label: t.declare, action: 'declare', onClick } };
  }
  return game.history.length > 0 ? { button: whatHappened(match) } : { text: t.firstMove };
}

/** @type {(match: Match) => Remark} */
function remark(match) {
  const { state, message } = match.game;
  const result = match.deciding ? undefined : describeResult(state);
  const note = match.note?.();
  if (result) {
    const button = match.game.record.end ? undefined : whatHappened(match);
    return { text: [note, result.reason].join(' '), tone: 'result', button };
  }
  if (message && message.tone !== 'info') return { text: message.text, tone: 'bad' };
  // What the hand must do next matters more than what was said before it moved.
  const said = match.game.hand.canEnd ? '' : [note, message?.text].join(' ').trim();
  return { ...suggestion(match), ...(said && { text: said, tone: 'info' }) };
}

/** @param {Match} match */
export function status(match) {
  const { drawIn, outcome } = match.game.state;
  const { text, tone = '', button: action } = obstacle(match) ?? remark(match);
  const countdown = drawIn && !outcome ? describeDrawIn(drawIn, settings().language) : '';
  return html`<div class="status ${tone}">
    <div>
      <h2 id="status" tabindex="-1">${headline(match)}</h2>
      <p class="remark">${text}</p>
      <p class="countdown" aria-live="polite">${countdown}</p>
    </div>
    ${action ? button(action) : nothing}
  </div>`;
}
