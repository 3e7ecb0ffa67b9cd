/** @import { State } from '../../../wasm/types.js' */
/** @import { SavedGame } from '../storage/games.js' */
import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import en from '../../i18n/en/history.js';
import fr from '../../i18n/fr/history.js';
import nl from '../../i18n/nl/history.js';
import { levelName, words as playWords } from '../play/words.js';
import { go } from '../router.js';
import { settings, translate } from '../settings/settings.js';
import { gameIds, gameRecord, setCurrentGameId, watchGames } from '../storage/games.js';
import { button, tool } from '../ui/buttons.js';
import { ask } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { notify } from '../ui/notices.js';
import { Screen } from '../ui/screen.js';
import { download } from '../ui/transfer.js';
import { common } from '../ui/words.js';
import { describeResult, pdnFileName, pdnOf, recordOf } from './record.js';

/** @typedef {{ id: string, data?: SavedGame, fault?: 'damaged' | 'newer', text?: string }} Entry */

const words = translate({ fr, en, nl });
const PAGE = 25;

/** @type {(saved: SavedGame, state: State) => unknown} */
function badge({ options }, state) {
  const t = words().standing;
  const winner = state.outcome?.winner;
  if (!winner) return html`<span class="badge">${state.outcome ? t.drawn : t.open}</span>`;
  if (options.opponent === 'human') {
    return html`<span class="badge">${describeResult(state)?.title}</span>`;
  }
  const won = winner === options.side;
  return html`<span class="badge ${won ? 'good' : 'bad'}">${won ? t.won : t.lost}</span>`;
}

/** @type {(saved: SavedGame, state: State) => unknown} */
function summary(saved, state) {
  const t = words();
  const { opponent, level, side } = saved.options;
  const alone = opponent === 'computer';
  const date = new Date(saved.started).toLocaleString(settings().language.replace('en', 'en-GB'), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const facts = [
    date,
    ...(alone ? [playWords().level(level), t.as[side]] : []),
    t.moves(Math.ceil(saved.game.moves.length / 2)),
  ];
  return html`<p class="row">
      <strong>${alone ? t.against(levelName(level)) : t.twoPlayers}</strong> ${badge(saved, state)}
    </p>
    <p class="muted">${facts.join(' · ')}</p>
    <p class="muted">${describeResult(state)?.reason}</p>`;
}

export default class extends Screen {
  /** @override */
  static styles = css`
    screen-history header {
      justify-content: space-between;
    }
    screen-history li {
      flex-wrap: wrap;
    }
    screen-history .summary {
      flex: 1 1 16rem;
    }
    screen-history .summary + .row {
      gap: 4px;
      margin-left: auto;
    }
  `;

  /** @type {Entry[]} */
  #entries = [];
  #shown = PAGE;

  /** @override */
  open() {
    this.#read();
    watchGames(() => this.#read(), this.left);
  }

  #read() {
    this.#entries = gameIds()
      .map((id) => ({ id, ...gameRecord(id).inspect() }))
      .filter(({ data }) => data?.game.moves.length !== 0);
    this.requestUpdate();
  }

  /** Undefined if the record is unreadable, or if the core refuses its moves. */
  #stateOf(/** @type {Entry} */ { data }) {
    const reply = data && this.damier.call({ op: 'state', ...data.game });
    return reply?.ok ? reply : undefined;
  }

  async #exportAll() {
    const texts = [];
    const entries = [...this.#entries].reverse();
    for (const [index, entry] of entries.entries()) {
      if (entry.data && this.#stateOf(entry)) texts.push(pdnOf(this.damier, entry.data));
      // A long history must not freeze the page.
      if (index % PAGE === PAGE - 1) await new Promise((resume) => setTimeout(resume));
    }
    if (texts.length > 0) download(pdnFileName(Date.now()), texts.join('\n'));
    if (texts.length < entries.length) notify(words().leftOut(entries.length - texts.length));
  }

  /** @param {string} id */
  async #remove(id) {
    const t = words();
    const sure = await ask({
      title: t.removeTitle,
      body: t.removeBody,
      choices: [
        { label: common().cancel, value: false },
        { label: common().remove, value: true, kind: 'danger' },
      ],
    });
    if (!sure) return;
    gameRecord(id).remove();
    this.#read();
    notify(t.removed);
    await this.updateComplete;
    this.querySelector('h2')?.focus();
  }

  /** @type {(id: string, saved: SavedGame, state: State) => unknown} */
  #openers(id, saved, { outcome }) {
    const t = words();
    const resume = () => {
      setCurrentGameId(id);
      go('play');
    };
    if (!outcome) return button({ label: t.resume, action: 'resume', onClick: resume });
    /** @type {(name: string, label: string) => unknown} */
    const opener = (name, label) => {
      const handover = () => ({ game: recordOf(this.damier, saved), side: saved.options.side });
      const onClick = () => go(name, { handover: handover() });
      return button({ label, action: name, onClick });
    };
    return [opener('analysis', t.view), opener('review', t.review)];
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { id, data, fault = 'damaged', text = '' } = entry;
    const state = this.#stateOf(entry);
    const save = () =>
      data && state
        ? download(pdnFileName(data.started), pdnOf(this.damier, data))
        : download(`damier-${id}.json`, text);
    const remove = () => this.#remove(id);
    return html`<li>
      <div class="summary">
        ${
          data && state
            ? summary(data, state)
            : html`<strong>${words()[fault]}</strong>
                <p class="muted">${common().storage[fault]}</p>`
        }
      </div>
      <div class="row">
        ${data && state ? this.#openers(id, data, state) : nothing}
        ${tool({ label: common().download, icon: 'download', bare: true, action: 'download', onClick: save })}
        ${tool({ label: common().remove, icon: 'trash', bare: true, action: 'remove', onClick: remove })}
      </div>
    </li>`;
  }

  /** @override */
  render() {
    const t = words();
    const entries = this.#entries;
    if (entries.length === 0) {
      return html`<div class="empty">
        ${icon('list')}
        <h2 tabindex="-1">${t.none}</h2>
        <a class="button primary" href="#play">${t.play}</a>
      </div>`;
    }
    const showMore = () => {
      this.#shown += PAGE;
      this.requestUpdate();
    };
    return html`<div class="page">
      <header class="row">
        <h2 tabindex="-1">${t.total(entries.length)}</h2>
        ${button({ label: t.exportAll, icon: 'download', action: 'export', onClick: () => this.#exportAll() })}
      </header>
      <ul class="items">
        ${repeat(
          entries.slice(0, this.#shown),
          ({ id }) => id,
          (entry) => this.#row(entry),
        )}
      </ul>
      ${entries.length > this.#shown ? button({ label: t.showMore, onClick: showMore }) : nothing}
    </div>`;
  }
}
