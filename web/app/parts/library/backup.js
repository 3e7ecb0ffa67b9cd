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

export class Backups {
  /** How far the job under way is. @type {number | undefined} */
  #share;
  /** @type {{ say: () => string, bad?: boolean } | undefined} */
  #news;
  /** @type {boolean | undefined} */
  #persisted;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {number | undefined} share */
  #advance(share) {
    this.#share = share;
    this.#redraw();
  }

  /** @type {(job: () => Promise<() => string>, after?: () => string) => Promise<void>} `after` follows a failure's cause */
  async #run(job, after = () => '') {
    if (this.#share !== undefined) return;
    this.#news = undefined;
    this.#advance(0);
    try {
      this.#news = { say: await job(), bad: isTemporary };
    } catch (error) {
      this.#news = { say: () => `${describeFailure(error)} ${after()}`, bad: true };
    }
    this.#advance(undefined);
  }

  #make() {
    return this.#run(async () => {
      const { file, extents } = await backUp(fileAll, (share) => this.#advance(share));
      download(`damier-${dateOf(Date.now(), '-')}.zip`, file);
      const games = sum([...extents.values()].map((extent) => extent.games));
      if (isTemporary) return () => t('library.backup.withoutLibrary', { games });
      for (const [owner, extent] of extents)
        storeEntry('backup', owner).write({ ...extent, time: Date.now() });
      return () => t('library.backup.made', { games });
    });
  }

  /** @param {File} file */
  #restore(file) {
    /** Once anything may have been written. @type {number | undefined} */
    let added;
    const job = async () => {
      const { games, isNews } = await restore(file, fileAll, (share, sofar) => {
        if (sofar.size > 0) added = sum(sofar.values());
        this.#advance(share);
      }).finally(refreshSettings);
      askToPersist();
      return () =>
        [
          t('library.backup.restored', { games: sum(games.values()) }),
          ...whose(games),
          isNews ? t('library.backup.updated') : '',
        ].join(' ');
    };
    return this.#run(job, () =>
      t(added === undefined ? 'library.backup.unchanged' : 'library.backup.inPart', {
        games: added,
      }),
    );
  }

  async learnIfPersisted() {
    this.#persisted = await askToPersist();
    this.#redraw();
  }

  /** The button alone, with what came of it. */
  maker() {
    const disabled = this.#share !== undefined;
    return button({
      label: t('library.backup.make'),
      icon: 'download',
      kind: 'primary',
      action: 'back-up',
      disabled,
      onClick: () => this.#make(),
    });
  }

  status() {
    const news = this.#news;
    return html`${progressBar(t('library.backup.title'), this.#share)}
      <div role="status" class="messages">
        ${callout(news?.say(), news?.bad ? 'bad' : 'good')}
      </div>`;
  }

  persistence() {
    if (this.#persisted === undefined) return nothing;
    return html`<p class="muted" data-persisted=${this.#persisted}>
      ${t(this.#persisted ? 'library.backup.persisted' : 'library.backup.notPersisted')}
    </p>`;
  }

  card() {
    const { time } = storeEntry('backup').read() ?? {};
    const date = time && dateText(time, { dateStyle: 'long' });
    return html`<div class="card stack">
      <p>${t('library.backup.purpose')} ${date ? t('library.backup.last', { date }) : nothing}</p>
      <div class="row">
        ${this.maker()}
        ${fileButton({ label: t('library.backup.restore'), icon: 'upload', accept: '.zip,application/zip', onFiles: ([file]) => this.#restore(file) })}
      </div>
      ${this.persistence()} ${this.status()}
    </div>`;
  }
}
