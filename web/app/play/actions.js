// Everything that can be done to the game, as the toolbar and the menu show it.

/** @import { Button } from '../ui/buttons.js' */
/** @import { Match } from './match.js' */
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { pdnFileName, pdnOf, recordOf } from '../history/record.js';
import { go } from '../router.js';
import { boardSettings } from '../settings/board-settings.js';
import { button, tool } from '../ui/buttons.js';
import { openDialog } from '../ui/dialog.js';
import { notify } from '../ui/notices.js';
import { copy, download } from '../ui/transfer.js';
import { common } from '../ui/words.js';
import { claim } from './claims.js';
import { offer, resign } from './endings.js';
import { words } from './words.js';

/** @typedef {{ match: Match, flip: () => void, askNew: () => void, rematch: () => void }} Play */
/** @typedef {Omit<Button, 'label'>} Action */

/** Opens the game in another screen. @type {(match: Match, name: string, params?: Record<string, string>) => void} */
export function handOver({ damier, saved, options, game }, name, params) {
  const side = params && options.opponent === 'human' ? game.state.turn : options.side;
  go(name, { params, handover: { game: recordOf(damier, saved), side } });
}

/** @param {Match} match */
async function share({ damier, saved, options }) {
  const dialog = await import('../share/dialog.js').catch(() => undefined);
  if (dialog) await dialog.openShare({ damier, game: recordOf(damier, saved), side: options.side });
  else notify(common().loadFailed, { kind: 'warning' });
}

/** @param {Play} play */
function actionsOf({ match, flip, askNew, rematch }) {
  const { game, damier, time, elsewhere } = match;
  const { outcome, mayCount, mayDeclareDraw } = game.state;
  const unplayed = game.history.length === 0;
  const waiting = !game.humanToMove || match.deciding || elsewhere;
  /** @satisfies {Record<string, Action>} */
  const actions = {
    undo: { icon: 'undo', disabled: !game.canUndo || elsewhere, onClick: () => game.undo() },
    redo: { icon: 'redo', disabled: !game.canRedo || elsewhere, onClick: () => game.redo() },
    hint: { icon: 'hint', disabled: waiting, onClick: () => game.hint() },
    replay: { icon: 'replay', disabled: unplayed, onClick: () => game.replayLast() },
    flip: { icon: 'flip', onClick: flip },
    new: { icon: 'plus', onClick: askNew },
    draw: {
      icon: 'draw',
      disabled: waiting,
      onClick: () => offer(match, mayDeclareDraw ? 'declared' : 'agreed'),
    },
    count: {
      icon: 'count',
      disabled: waiting || !mayCount,
      onClick: () => offer(match, 'counted'),
    },
    resign: { icon: 'flag', disabled: !!outcome || elsewhere, onClick: () => resign(match) },
    rematch: { icon: 'again', onClick: rematch },
    review: { icon: 'chart', disabled: unplayed, onClick: () => handOver(match, 'review') },
    adjust: {
      icon: 'hand',
      disabled: waiting,
      pressed: game.hand.adjusting,
      onClick: () => game.adjust(),
    },
    endTurn: { icon: 'check', disabled: !game.hand.canEnd, onClick: () => game.endTurn() },
    claim: { icon: 'warning', disabled: unplayed || elsewhere, onClick: () => claim(match) },
    pause: { icon: 'pause', disabled: !time?.clock.running, onClick: () => time?.pause() },
    analyse: { icon: 'search', onClick: () => handOver(match, 'analysis') },
    download: {
      icon: 'download',
      onClick: () => download(pdnFileName(match.saved.started), pdnOf(damier, match.saved)),
    },
    share: { icon: 'share', onClick: () => share(match) },
    copy: { icon: 'copy', onClick: () => copy(pdnOf(damier, match.saved)) },
  };
  return actions;
}

/** @typedef {keyof ReturnType<typeof words>['tools']} ToolName */

/** The tools that the moment calls for, which come first. @returns {ToolName[]} */
function leading(/** @type {Match} */ { game, options }) {
  const people = options.opponent === 'human';
  /** @type {ToolName[]} */
  const claims = options.table && people ? ['claim'] : [];
  if (!game.state.outcome) return options.table ? ['adjust', 'endTurn', ...claims] : [];
  return ['rematch', 'review', ...(game.record.end ? [] : claims)];
}

/** @type {ToolName[]} */
const TOOLS = ['undo', 'redo', 'hint', 'replay', 'flip', 'new', 'draw', 'count', 'resign', 'more'];
/** A phone has room for six tools: after the leading ones, the first of these. @type {ToolName[]} */
const ON_A_PHONE = ['more', 'new', 'undo', 'hint', 'replay', 'redo'];

/** @param {Play} play */
export function toolbar(play) {
  /** @type {Record<ToolName, Action>} */
  const actions = { ...actionsOf(play), more: { icon: 'more', onClick: () => openMenu(play) } };
  const lead = leading(play.match);
  const kept = ON_A_PHONE.slice(0, ON_A_PHONE.length - lead.length);
  /** @param {ToolName} name */
  const place = (name) => (lead.includes(name) ? 'leading' : kept.includes(name) ? '' : 'spare');
  return html`<div class="toolbar">
    ${repeat(
      [...lead, ...TOOLS],
      (name) => name,
      (name) =>
        html`<div class="slot ${place(name)}">
          ${tool({ ...actions[name], label: words().tools[name], action: name })}
        </div>`,
    )}
  </div>`;
}

const MENU = /** @type {const} */ ([
  'hint',
  'replay',
  'redo',
  'flip',
  'draw',
  'count',
  'resign',
  'pause',
  'analyse',
  'share',
  'download',
  'copy',
]);

/** @param {Play} play */
async function openMenu(play) {
  const t = words().menu;
  const { game, time } = play.match;
  const names = MENU.filter((name) => name !== 'pause' || time);
  /** @type {(typeof names)[number] | undefined} */
  const chosen = await openDialog({
    title: t.title,
    body: ({ close, refresh }) => {
      // The computer may move while the menu is open.
      game.addEventListener('change', refresh, { once: true });
      const actions = actionsOf(play);
      return html`<div class="game-menu">
          ${names.map((name) => {
            const label = name === 'draw' && game.state.mayDeclareDraw ? t.declare : t[name];
            return button({ ...actions[name], label, action: name, onClick: () => close(name) });
          })}
        </div>
        <div>${boardSettings()}</div>`;
    },
  });
  /** @type {Action | undefined} */
  const action = chosen && actionsOf(play)[chosen];
  if (action && !action.disabled) action.onClick();
}
