// Everything that can be done to the game, as the toolbar shows it.

/** @import { Button } from '../../ui/buttons.js' */
/** @import { Match } from './match.js' */
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { tool } from '../../ui/buttons.js';
import { go } from '../../ui/router.js';
import { t } from '../../ui/words.js';
import { claim } from './claims.js';
import { offer, resign } from './endings.js';
import { sayLoadFailed } from './match.js';

/** @typedef {{ match: Match, left: AbortSignal, flip: () => void, askNew: () => void, climb: () => void, rematch: () => void }} Play */
/** @typedef {Omit<Button, 'label'>} Action */

/** @param {Play} play */
export function actionsOf({ match, flip, askNew, climb, rematch }) {
  const { table, elsewhere, byLink, unaided } = match;
  const { outcome, mayCount } = table.state;
  const unplayed = table.ply.index === 0;
  const waiting = !table.humanToMove || match.deciding || elsewhere;
  const past = byLink ?? table;
  const { board } = table;
  const { canEnd, adjusting } = board.hand;
  const review = () => go('review', { handover: match.handover });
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
    review: { icon: 'chart', disabled: unplayed || unaided, onClick: review },
    adjust: { icon: 'hand', disabled: waiting, pressed: adjusting, onClick: () => board.adjust() },
    endTurn: { icon: 'check', disabled: !canEnd, onClick: () => board.endTurn() },
    claim: {
      icon: 'warning',
      disabled: (unplayed && !canEnd) || elsewhere,
      onClick: () => claim(match),
    },
  };
  return actions;
}

/** @typedef {keyof ReturnType<typeof actionsOf> | 'more'} ToolName */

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
export function slotsOf(match) {
  const lead = leading(match);
  /** A game by link has no hint. @param {ToolName[]} names */
  const fitted = (names) => names.map((name) => (name === 'hint' && match.byLink ? 'links' : name));
  const kept = fitted(ON_A_PHONE).slice(0, ON_A_PHONE.length - lead.length);
  const tools = TOOLS.filter((name) => name !== 'count' || match.countsCaptures);
  return [...lead, ...fitted(tools)].map((name) => ({
    name,
    place: lead.includes(name) ? 'leading' : kept.includes(name) ? 'kept' : 'spare',
  }));
}

/** Until the menu closes: a second tap while it loads must not open another. @type {Promise<void> | undefined} */
let opening;

/** @param {Play} play */
function openMenu(play) {
  opening ??= import('./menu.js')
    .then((menu) => (play.left.aborted ? undefined : menu.openMenu(play)), sayLoadFailed)
    .finally(() => (opening = undefined));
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
