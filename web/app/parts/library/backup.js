// Making and restoring a backup, as the page shows it. The worker writes and reads the file.
import { html, nothing } from 'lit';
import { localeOf } from '../../../i18n/language.js';
import { gameEntry, lastPlayedId, markDeleted } from '../../data/games.js';
import { askLibrary, fault, stepsOf } from '../../data/library/client.js';
import { fileAll, takeOut } from '../../data/library/filing.js';
import { entriesOf, hasProgress, mergeEntries } from '../../data/library/other-entries.js';
import { dated } from '../../data/player.js';
import { everyPlayer, playerId, players, roster } from '../../data/players.js';
import { changeSettings } from '../../data/settings.js';
import { button } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { download } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';
import { dateOf } from '../played/export.js';
import { askToLast, lastBackup } from './lasting.js';
import { describeFailure } from './names.js';

/** Play finds the games by link in the store, without waiting. @type {(played: Record<string, string>, owner: string) => void} */
function putAtHand(played, owner) {
  markDeleted(Object.keys(played), false, owner);
  for (const [id, text] of Object.entries(played)) {
    const entry = gameEntry(id, owner);
    if (entry.parse(text).data?.options.opponent === 'friend') entry.adopt(text);
  }
}

async function household() {
  const vacant = !roster.read() && !hasProgress() && (await askLibrary('extent')).games === 0;
  return { players: everyPlayer(), current: playerId, vacant };
}

export class Backups {
  /** How far the job under way is. @type {number | undefined} */
  #share;
  /** @type {{ say: () => string, bad?: boolean } | undefined} */
  #news;
  /** @type {boolean | undefined} */
  #lasting;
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
      this.#news = { say: await job() };
    } catch (error) {
      this.#news = { say: () => `${describeFailure(error)} ${after()}`, bad: true };
    }
    this.#advance(undefined);
  }

  #make() {
    return this.#run(async () => {
      // What cannot be filed, for want of room too, goes into the backup as the store has it.
      await fileAll().catch(() => {});
      const members = players().map((player) => ({ player, entries: entriesOf(player.id) }));
      let games = 0;
      for await (const { share, file, extents = [] } of stepsOf('backUp', members)) {
        this.#advance(share);
        if (file) download(`damier-${dateOf(Date.now(), '-')}.zip`, file);
        for (const [at, extent] of extents.entries()) {
          lastBackup(members[at].player.id).write({ ...extent, time: Date.now() });
          games += extent.games;
        }
      }
      return () => t('library.backup.made', { games });
    });
  }

  /** @param {File} file */
  #restore(file) {
    let games = 0;
    const job = async () => {
      await fileAll();
      const here = await household();
      for await (const step of stepsOf('restore', file, here)) {
        const { owner = playerId, players: all = here.players, played, entries } = step;
        games = step.added;
        if (JSON.stringify(all) !== JSON.stringify(here.players))
          roster.update((saved) => ({ ...saved, players: all.map(dated) }));
        if (played) putAtHand(played, owner);
        if (entries) mergeEntries(entries, owner);
        this.#advance(step.share);
      }
      await takeOut([lastPlayedId() ?? []].flat());
      changeSettings({});
      askToLast();
      return () =>
        `${t('library.backup.restored', { games })} ${fault ? t(`library.faults.${fault}`) : ''}`;
    };
    return this.#run(job, () =>
      t(games > 0 ? 'library.backup.inPart' : 'library.backup.unchanged', { games }),
    );
  }

  async learnIfLasting() {
    this.#lasting = await askToLast();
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
    return html`${this.#share === undefined ? nothing : html`<progress aria-label=${t('library.backup.title')} value=${this.#share}></progress>`}
      <div role="status" class="backup-news">
        ${news ? html`<p class="callout ${news.bad ? 'bad' : 'good'}">${news.say()}</p>` : nothing}
      </div>`;
  }

  lasting() {
    if (this.#lasting === undefined) return nothing;
    return html`<p class="muted" data-lasting=${this.#lasting}>
      ${t(this.#lasting ? 'library.backup.lasting' : 'library.backup.notLasting')}
    </p>`;
  }

  card() {
    const { time } = lastBackup().read() ?? {};
    const date =
      time && new Date(time).toLocaleDateString(localeOf(t.language), { dateStyle: 'long' });
    const chosen = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const [file] = target.files ?? [];
      target.value = '';
      if (file) this.#restore(file);
    };
    return html`<div class="card stack">
      <p>${t('library.backup.purpose')} ${date ? t('library.backup.last', { date }) : nothing}</p>
      <div class="row">
        ${this.maker()}
        <label class="button file">
          ${icon('upload')} ${t('library.backup.restore')}
          <input
            class="visually-hidden"
            type="file"
            accept=".zip,application/zip"
            @change=${chosen}
          />
        </label>
      </div>
      ${this.lasting()} ${this.status()}
    </div>`;
  }
}
