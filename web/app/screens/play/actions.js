// Everything that can be done to the game, as the toolbar and the menu show it.

/** @import { Button } from '../../ui/buttons.js' */
/** @import { Match } from './match.js' */
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { load } from '../../../../wasm/damier.js';
import { pdnFileName, pdnOf, treeOf } from '../../parts/played/export.js';
import { boardSettings } from '../../ui/board-settings.js';
import { button, tool } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { go } from '../../ui/router.js';
import { copy, download } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';
import { claim } from './claims.js';
import { offer, resign } from './endings.js';
import { sayLoadFailed } from './match.js';

/** @typedef {{ match: Match, flip: () => void, askNew: () => void, climb: () => void, rematch: () => void }} Play */
/** @typedef {Omit<Button, 'label'>} Action */

/** This screen starts without PDN. @param {(damier: Match['damier']) => unknown} use */
const withPdn = (use) => load().then(use).catch(sayLoadFailed);

/** @type {(damier: Match['damier'], match: Match) => Promise<unknown>} */
async function share(damier, { played, options, table }) {
  const { openShare } = await import('../../parts/share/dialog.js');
  const tree = treeOf(damier, played);
  tree.goTo(tree.mainLine[table.ply.index]);
  return openShare(tree, options.side);
}

/** @param {Play} play */
function actionsOf({ match, flip, askNew, climb, rematch }) {
  const { table, time, elsewhere, byLink, unaided } = match;
  const { outcome, mayCount } = table.state;
  const unplayed = table.ply.index === 0;
  const waiting = !table.humanToMove || match.deciding || elsewhere;
  const past = byLink ?? table;
  const { board } = table;
  const { canEnd, adjusting } = board.hand;
  /** @param {Match['damier']} damier */
  const pdn = (damier) => pdnOf(damier, match.played);
  const save = () => withPdn((damier) => download(pdnFileName(match.played.started), pdn(damier)));
  /** @param {'review' | 'analysis'} screen */
  const study = (screen) => () => go(screen, { handover: match.handover });
  /** @satisfies {Record<string, Action>} */
  const actions = {
    undo: { icon: 'undo', disabled: !past.canUndo || elsewhere, onClick: () => past.undo() },
    links: { icon: 'letter', onClick: () => go('friend', { params: { open: '' } }) },
    redo: { icon: 'redo', disabled: !past.canRedo || elsewhere, onClick: () => past.redo() },
    hint: {
      icon: 'hint',
      disabled: waiting || unaided,
      onClick: () => match.withGuide((guide) => guide.hint()),
    },
    replay: { icon: 'replay', disabled: unplayed, onClick: () => table.replayLast() },
    flip: { icon: 'flip', onClick: flip },
    new: { icon: 'plus', onClick: askNew },
    draw: {
      icon: 'draw',
      disabled: waiting,
      onClick: () => offer(match, match.mayDeclare ? 'declared' : 'agreed'),
    },
    count: {
      icon: 'count',
      disabled: waiting || !(mayCount || match.options.table),
      onClick: () => offer(match, 'counted'),
    },
    resign: {
      icon: 'flag',
      disabled: !!outcome || elsewhere || (unaided && waiting),
      onClick: () => resign(match),
    },
    next: { icon: 'star', onClick: climb },
    rematch: { icon: 'again', disabled: unaided, onClick: rematch },
    review: { icon: 'chart', disabled: unplayed || unaided, onClick: study('review') },
    adjust: { icon: 'hand', disabled: waiting, pressed: adjusting, onClick: () => board.adjust() },
    endTurn: { icon: 'check', disabled: !canEnd, onClick: () => board.endTurn() },
    claim: {
      icon: 'warning',
      disabled: (unplayed && !canEnd) || elsewhere,
      onClick: () => claim(match),
    },
    pause: { icon: 'pause', disabled: !time?.clock.running, onClick: () => time?.pause() },
    analyse: { icon: 'search', disabled: unaided, onClick: study('analysis') },
    download: { icon: 'download', onClick: save },
    share: {
      icon: 'share',
      disabled: unaided,
      onClick: () => withPdn((damier) => share(damier, match)),
    },
    copy: { icon: 'copy', onClick: () => copy(load().then(pdn)).catch(sayLoadFailed) },
  };
  return actions;
}

/** @typedef {Exclude<keyof ReturnType<typeof actionsOf>, typeof MENU_ONLY[number]> | 'more'} ToolName */

/** The tools that the moment calls for, which come first. @returns {ToolName[]} */
function leading(/** @type {Match} */ { table, options, guide }) {
  /** @type {ToolName[]} */
  const claims = options.table && !table.opponent.watchful ? ['claim'] : [];
  if (!table.state.outcome) return options.table ? ['adjust', 'endTurn', ...claims] : [];
  if (guide?.nextRung) return ['next', 'rematch', 'review'];
  return ['rematch', 'review', ...(table.tree.end ? [] : claims)];
}

/** @type {ToolName[]} */
const TOOLS = ['undo', 'redo', 'hint', 'replay', 'flip', 'new', 'draw', 'count', 'resign', 'more'];
/** A phone has room for six tools: after the leading ones, the first of these. @type {ToolName[]} */
const ON_A_PHONE = ['more', 'new', 'undo', 'hint', 'replay', 'redo'];

/** The toolbar's tools, in order. On a phone the `spare` ones are in the menu instead. @param {Match} match */
function slotsOf(match) {
  const lead = leading(match);
  /** A game by link has no hint. @param {ToolName[]} names */
  const fitted = (names) => names.map((name) => (name === 'hint' && match.byLink ? 'links' : name));
  const kept = fitted(ON_A_PHONE).slice(0, ON_A_PHONE.length - lead.length);
  return [...lead, ...fitted(TOOLS)].map((name) => ({
    name,
    place: lead.includes(name) ? 'leading' : kept.includes(name) ? 'kept' : 'spare',
  }));
}

/** @param {Play} play */
export function toolbar(play) {
  /** @type {Record<ToolName, Action>} */
  const actions = { ...actionsOf(play), more: { icon: 'more', onClick: () => openMenu(play) } };
  return html`<div class="toolbar">
    ${repeat(
      slotsOf(play.match),
      ({ name }) => name,
      ({ name, place }) =>
        html`<div class="slot ${place}">
          ${tool({ ...actions[name], label: t(`play.tools.${name}`), action: name })}
        </div>`,
    )}
  </div>`;
}

/** The menu has the tools that a phone may have no room for, then actions of its own. */
const SPARE = /** @type {const} */ (['hint', 'replay', 'redo', 'flip', 'draw', 'count', 'resign']);
const MENU_ONLY = /** @type {const} */ (['pause', 'analyse', 'share', 'download', 'copy']);
const MENU = [...SPARE, ...MENU_ONLY];

/** @param {Play} play */
async function openMenu(play) {
  const { table, time, byLink } = play.match;
  const names = MENU.filter((name) => (name === 'pause' ? time : name !== 'hint' || !byLink));
  const open = new AbortController();
  let redraw = () => {};
  // The computer may move while the menu is open.
  table.on('change', () => redraw(), open.signal);
  /** @type {(typeof names)[number] | undefined} */
  const chosen = await openDialog({
    title: t('play.menu.title'),
    body: ({ close, refresh }) => {
      redraw = refresh;
      const actions = actionsOf(play);
      const slots = slotsOf(play.match);
      return html`<div class="game-menu menu dense">
          ${names.map((name) => {
            const label = t(
              `play.menu.${name === 'draw' && play.match.mayDeclare ? 'declare' : name}`,
            );
            return html`<div class=${slots.find((slot) => slot.name === name)?.place ?? nothing}>
              ${button({ ...actions[name], label, action: name, onClick: () => close(name) })}
            </div>`;
          })}
        </div>
        <div>${boardSettings()}</div>`;
    },
  });
  open.abort();
  /** @type {Action | undefined} */
  const action = chosen && actionsOf(play)[chosen];
  if (action && !action.disabled) action.onClick();
}
