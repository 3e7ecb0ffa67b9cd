/** @import { Side } from '../../../wasm/types.js' */
/** @import { Opening } from './session.js' */
import { html, nothing, unsafeCSS } from 'lit';
import { addLine, promote, remove, setDetails, variationOf } from '../../game/record-edit.js';
import { nameOf } from '../../game/record-notes.js';
import { gameAt } from '../router.js';
import { explainLink, openShare } from '../share/dialog.js';
import { isLink, readLink } from '../share/link.js';
import { reportFault } from '../storage/store.js';
import { tool } from '../ui/buttons.js';
import { Screen } from '../ui/screen.js';
import styles from './analysis.css';
import { Bookmark } from './bookmark.js';
import { askDetails, askDraft, askFromMenu } from './dialogs.js';
import { Draft, draftRecord, drafts } from './drafts.js';
import { arrowsOf, engineCard } from './engine-view.js';
import { LiveEngine } from './engine.js';
import { notesEditor } from './notes-view.js';
import { openRecord, Session } from './session.js';
import { words } from './words.js';
import benchStyles from './workbench.css';
import { withinLimits, Workbench } from './workbench.js';

/** @typedef {Opening & { side?: Side, id?: string, updated?: number }} Visit `id`: of its draft */

/** What was on the board when the screen was left, for a return by its tab. @type {Visit | undefined} */
let lastVisit;

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(benchStyles + styles);

  #session = new Session(openRecord(this.damier, {}));
  #draft = new Draft();
  #bench = new Workbench(this, (move) => this.#add([move])[0]);
  #engine = new LiveEngine(this.damier, () => this.requestUpdate());
  #bookmark = new Bookmark(() => this.#visit, this.left);
  /** @type {unknown} what is wrong with the link that led here */
  #linkError;
  #unsaved = false;

  get #record() {
    return this.#session.record;
  }

  get #work() {
    return { ...this.#session.work, side: this.#bench.side };
  }

  get #visit() {
    return { ...this.#work, id: this.#draft.id };
  }

  /** @override */
  open() {
    this.left.addEventListener('abort', () => {
      this.#engine.stop();
      if (!this.#linkError) lastVisit = this.#visit;
    });
    if (isLink(this.params)) this.#follow();
    else this.#switchTo(this.handover ?? lastVisit ?? drafts()[0] ?? {});
  }

  async #follow() {
    this.#show();
    try {
      const shared = await readLink(this.damier, this.params);
      if (!this.left.aborted) this.#load(shared);
    } catch (error) {
      this.#linkError = error;
      this.requestUpdate();
    }
  }

  /** @param {Visit} visit */
  #load(visit) {
    // The store is written at once and the history entry a moment later, so the store is the newer.
    const saved = visit.id ? draftRecord(visit.id).read() : undefined;
    const changed = saved && JSON.stringify(saved.game) !== JSON.stringify(visit.game);
    try {
      this.#session = new Session(openRecord(this.damier, changed ? saved : visit));
      this.#draft = new Draft({ id: visit.id, updated: saved?.updated });
    } catch {
      reportFault('damaged');
    }
    this.#linkError = undefined;
    this.#show(visit.side);
  }

  /** @param {Side} [side] */
  #show(side) {
    const record = this.#record;
    record.addEventListener('step', () => {
      this.#engine.examine(record.current);
      this.#bookmark.soon();
    });
    record.addEventListener('edit', () => this.#save());
    this.#bench.show(record, side);
    this.#engine.examine(record.current);
  }

  /** Waits for the step that follows a new move, so that the place is saved with it. */
  async #save() {
    if (this.#unsaved) return;
    await (this.#unsaved = true);
    const known = this.#draft.id;
    this.#unsaved = false;
    this.#linkError = undefined;
    this.#draft.save(this.#work);
    if (known === this.#draft.id) this.#bookmark.soon();
    else this.#bookmark.now();
    this.requestUpdate();
  }

  /** @param {import('../../../wasm/types.js').MoveInput[]} moves */
  #add(moves) {
    return this.#session.edit((record) => addLine(record, record.current, moves));
  }

  /** @param {string[]} moves */
  #playLine(moves) {
    const [first] = withinLimits(() => this.#add(moves)) ?? [];
    if (first) this.#record.goTo(first);
  }

  /** @type {(edit: typeof promote, news: string) => void} */
  #change(edit, news) {
    withinLimits(() => {
      this.#session.edit((record) => edit(record, record.current));
      this.#bench.board.announce(news);
    });
  }

  #undo() {
    this.#session.undo();
    this.#show();
    this.#save();
    this.#bench.board.announce(words().undone);
  }

  #flip() {
    this.#bench.flip();
    this.#bookmark.soon();
  }

  /** @param {Visit | undefined} visit */
  #switchTo(visit) {
    if (!visit) return;
    this.#load(visit);
    this.#bookmark.now();
  }

  async #editDetails() {
    const details = await askDetails(this.#record);
    if (details) this.#session.edit((record) => setDetails(record, details.tags, details.result));
  }

  async #openMenu() {
    const { game, side } = this.#work;
    const position = gameAt(this.#record.current.fen);
    const bookmark = this.#bookmark;
    const actions = {
      review: () => bookmark.leaveFor('review', { game, side }),
      play: () => bookmark.leaveFor('play', { game: position, side }),
      editor: () => bookmark.leaveFor('editor', { game: position, side }),
      details: () => this.#editDetails(),
      new: () => this.#switchTo({}),
      saved: async () => this.#switchTo(await askDraft()),
      import: () => bookmark.leaveFor('games', undefined),
    };
    const t = words().menu;
    const chosen = await askFromMenu([
      { action: 'review', icon: 'chart', label: t.review, disabled: game.moves.length === 0 },
      { action: 'play', icon: 'board', label: t.play, disabled: !!this.#bench.game.state.outcome },
      { action: 'editor', icon: 'edit', label: t.editor },
      { action: 'details', icon: 'people', label: t.details },
      { action: 'new', icon: 'plus', label: t.new },
      { action: 'saved', icon: 'list', label: t.saved },
      { action: 'import', icon: 'upload', label: t.import },
    ]);
    if (chosen) actions[chosen]();
  }

  #toolbar() {
    const t = words();
    const record = this.#record;
    const node = record.current;
    /** @type {(action: keyof t['tools'], icon: import('../ui/icons.js').IconName, onClick: () => unknown, disabled?: boolean) => unknown} */
    const entry = (action, icon, onClick, disabled) =>
      tool({ action, icon, onClick, disabled, label: t.tools[action] });
    return html`<div class="toolbar">
      ${entry('promote', 'up', () => this.#change(promote, t.promoted), !variationOf(node))}
      ${entry('remove', 'trash', () => this.#change(remove, t.removed(nameOf(node))), !node.parent)}
      ${entry('undo', 'undo', () => this.#undo(), !this.#session.canUndo)}
      ${entry('flip', 'flip', () => this.#flip())}
      ${entry('share', 'share', () => openShare({ damier: this.damier, ...this.#work }))}
      ${entry('more', 'more', () => this.#openMenu())}
    </div>`;
  }

  /** @override */
  willUpdate() {
    this.#bench.board.set({ arrows: arrowsOf(this.#engine.lines) });
  }

  /** @override */
  render() {
    const [bench, engine] = [this.#bench, this.#engine];
    const { outcome } = bench.game.state;
    return bench.render({
      score: outcome?.winner === null ? 0 : engine.score,
      panel: html`<div class="stack">
          ${this.#linkError ? html`<p class="callout bad" role="alert">${explainLink(this.#linkError)}</p>` : nothing}
          ${engineCard({ engine, outcome, node: this.#record.current, onPlay: (moves) => this.#playLine(moves) })}
        </div>
        ${bench.moves()} ${notesEditor(this.#session)} ${bench.typing()} ${this.#toolbar()} `,
    });
  }
}
