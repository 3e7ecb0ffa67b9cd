// Making and restoring a backup, as the page shows it. The worker writes and reads the file.
import { html, nothing } from 'lit';
import { backUp, restore } from '../../data/backups.js';
import { isTemporary } from '../../data/library/client.js';
import { everyPlayer, playerId } from '../../data/players.js';
import { refreshSettings } from '../../data/settings.js';
import { storeEntry } from '../../data/store.js';
import { button, fileButton } from '../../ui/buttons.js';
import { callout, progressBar } from '../../ui/notices.js';
import { download } from '../../ui/transfer.js';
import { dateText, t } from '../../ui/words.js';
import { dateOf } from '../played/export.js';
import { nameOfPlayer } from '../played/players.js';
import { fileAll } from './filing.js';
import { describeFailure } from './names.js';
import { askToPersist } from './persistence.js';

/** @param {Iterable<number>} counts */
const sum = (counts) => [...counts].reduce((total, count) => total + count, 0);

/** Games shows one player's alone, so it is said whose they are. @param {Map<string, number>} games */
function whose(games) {
  const owners = everyPlayer().filter(({ id }) => games.get(id));
  if (owners.every(({ id }) => id === playerId)) return [];
  return owners.map((one) =>
    t('library.backup.whose', { name: nameOfPlayer(one), games: games.get(one.id) }),
  );
}

/** @param {import('../../ui/screen.js').Screen} screen */
export function backupsFor(screen) {
  /** How far the job under way is. @type {number | undefined} */
  let share;
  /** @type {{ say: () => string, bad?: boolean } | undefined} */
  let news;
  /** @type {boolean | undefined} */
  let persisted;

  /** @param {number} [reached] */
  function advance(reached) {
    share = reached;
    screen.requestUpdate();
  }

  /** @type {(job: () => Promise<() => string>, after?: () => string) => Promise<void>} `after` follows a failure's cause */
  async function run(job, after = () => '') {
    if (share !== undefined) return;
    news = undefined;
    advance(0);
    try {
      news = { say: await job(), bad: isTemporary };
    } catch (error) {
      news = { say: () => `${describeFailure(error)} ${after()}`, bad: true };
    }
    advance();
  }

  async function make() {
    const { file, extents } = await backUp(fileAll, advance);
    download(`damier-${dateOf(Date.now(), '-')}.zip`, file);
    const games = sum([...extents.values()].map((extent) => extent.games));
    if (isTemporary) return () => t('library.backup.withoutLibrary', { games });
    for (const [owner, extent] of extents)
      storeEntry('backup', owner).write({ ...extent, time: Date.now() });
    return () => t('library.backup.made', { games });
  }

  /** @param {File} file */
  function restoreFrom(file) {
    /** Once anything may have been written. @type {number | undefined} */
    let added;
    const job = async () => {
      const { games, isNews } = await restore(file, fileAll, (reached, sofar) => {
        if (sofar.size > 0) added = sum(sofar.values());
        advance(reached);
      }).finally(refreshSettings);
      askToPersist();
      const restored = () => t('library.backup.restored', { games: sum(games.values()) });
      return () =>
        [restored(), ...whose(games), isNews ? t('library.backup.updated') : ''].join(' ');
    };
    const key = () => (added === undefined ? 'library.backup.unchanged' : 'library.backup.inPart');
    return run(job, () => t(key(), { games: added }));
  }

  const maker = () =>
    button({
      label: t('library.backup.make'),
      icon: 'download',
      kind: 'primary',
      action: 'back-up',
      disabled: share !== undefined,
      onClick: () => run(make),
    });

  function status() {
    const promise = t(persisted ? 'library.backup.persisted' : 'library.backup.notPersisted');
    return html`${persisted === undefined ? nothing : html`<p class="muted" data-persisted=${persisted}>${promise}</p>`}
      ${progressBar(t('library.backup.title'), share)}
      <div role="status" class="messages">
        ${callout(news?.say(), news?.bad ? 'bad' : 'good')}
      </div>`;
  }

  function card() {
    const { time } = storeEntry('backup').read() ?? {};
    const date = time && dateText(time, { dateStyle: 'long' });
    return html`<div class="card stack">
      <p>${t('library.backup.purpose')} ${date ? t('library.backup.last', { date }) : nothing}</p>
      <div class="row">
        ${maker()}
        ${fileButton({ label: t('library.backup.restore'), icon: 'upload', accept: '.zip,application/zip', onFiles: ([file]) => restoreFrom(file) })}
      </div>
      ${status()}
    </div>`;
  }

  async function learnIfPersisted() {
    persisted = await askToPersist();
    screen.requestUpdate();
  }

  return { maker, status, card, learnIfPersisted };
}
