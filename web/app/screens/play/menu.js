// The tools that a phone may have no room for, and what else can be done with the game.
/** @import { Action, Play } from './actions.js' */
/** @import { Match } from './match.js' */
import { html, nothing } from 'lit';
import { load } from '../../../../wasm/damier.js';
import { pdnFileName, treeOf, writePdn } from '../../parts/played/export.js';
import { boardSettings } from '../../ui/board-settings.js';
import { button } from '../../ui/buttons.js';
import { openDialog, refreshDialogs } from '../../ui/dialog.js';
import { warn } from '../../ui/notices.js';
import { go } from '../../ui/router.js';
import { copy, download } from '../../ui/transfer.js';
import { needWords, t } from '../../ui/words.js';
import { actionsOf, slotsOf } from './actions.js';
import { sayLoadFailed } from './match.js';

/** This screen starts without PDN. @param {(damier: Match['damier']) => unknown} use */
const withPdn = (use) => load().then(use).catch(sayLoadFailed);

/** The user is told if PDN cannot hold the game's notes. @type {(damier: Match['damier'], played: Match['played']) => string} */
function pdnOf(damier, played) {
  const { text, problems } = writePdn(damier, played);
  if (problems.length > 0) needWords('share').then(() => warn(t('share.altered')), sayLoadFailed);
  return text;
}

/** @type {(damier: Match['damier'], match: Match) => Promise<unknown>} */
async function share(damier, { played, options, table }) {
  const { openShare } = await import('../../parts/share/dialog.js');
  const tree = treeOf(damier, played);
  tree.goTo(tree.mainLine[table.ply.index]);
  return openShare(tree, options.side);
}

/** @type {(play: Play) => Record<string, Action>} */
function itemsOf(play) {
  const { match } = play;
  const { time, byLink, unaided: disabled } = match;
  const { hint, replay, redo, flip, draw, count, resign } = actionsOf(play);
  const pdn = (/** @type {Match['damier']} */ damier) => pdnOf(damier, match.played);
  const save = () => withPdn((damier) => download(pdnFileName(match.played.started), pdn(damier)));
  const analyse = () => go('analysis', { handover: match.handover });
  const pause = { disabled: !time?.clock.running, onClick: () => time?.pause() };
  return {
    ...{
      ...(!byLink && { hint }),
      replay,
      redo,
      flip,
      draw,
      ...(match.countsCaptures && { count }),
      resign,
    },
    ...(time && { pause: { icon: 'pause', ...pause } }),
    analyse: { icon: 'search', disabled, onClick: analyse },
    share: { icon: 'share', disabled, onClick: () => withPdn((damier) => share(damier, match)) },
    download: { icon: 'download', onClick: save },
    copy: { icon: 'copy', onClick: () => copy(load().then(pdn)).catch(sayLoadFailed) },
  };
}

/** @param {Play} play */
export async function openMenu(play) {
  const { match } = play;
  const open = new AbortController();
  // The computer may move while the menu is open.
  match.table.on('change', refreshDialogs, open.signal);
  const chosen = await openDialog({
    title: t('play.menu.title'),
    body: ({ close }) => {
      const slots = slotsOf(match);
      const items = Object.entries(itemsOf(play)).map(([name, item]) => {
        const label = t(`play.menu.${name === 'draw' && match.mayDeclare ? 'declare' : name}`);
        return html`<div class=${slots.find((slot) => slot.name === name)?.place ?? nothing}>
          ${button({ ...item, label, action: name, onClick: () => close(name) })}
        </div>`;
      });
      return html`<div class="game-menu halves menu dense">${items}</div>
        <div>${boardSettings()}</div>`;
    },
  });
  open.abort();
  const item = itemsOf(play)[chosen];
  if (item && !item.disabled) item.onClick();
}
