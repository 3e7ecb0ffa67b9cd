/** @import { Handover } from '../../ui/router.js' */
import { html, nothing, unsafeCSS } from 'lit';
import { DamierError } from '../../../../wasm/error.js';
import { variationOf } from '../../../model/lines.js';
import { marksOf } from '../../../model/marks.js';
import { nameOf } from '../../../model/notes.js';
import { notice } from '../../../table/explain.js';
import { recall } from '../../data/games.js';
import { reportFault } from '../../data/local.js';
import { isLink } from '../../links/envelope.js';
import { readLink } from '../../links/game.js';
import { addToSet } from '../../parts/sets/add.js';
import { explainLink, warnOfLink } from '../../parts/share/dialog.js';
import { bookFor } from '../../parts/study/book.js';
import { KeptGame, lastStudied } from '../../parts/study/kept-game.js';
import benchStyles from '../../parts/study/workbench.css';
import { Workbench } from '../../parts/study/workbench.js';
import { tool } from '../../ui/buttons.js';
import { go } from '../../ui/router.js';
import { Screen } from '../../ui/screen.js';
import { t } from '../../ui/words.js';
import styles from './analysis.css';
import { askDetails, askFromMenu } from './dialogs.js';
import { arrowsOf, engineCard } from './engine-view.js';
import { Opinion } from './engine.js';
import { notesEditor } from './notes-view.js';
import { Openings } from './openings.js';
import { Pencil } from './pencil.js';

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(benchStyles + styles);

  /** @override @type {typeof Screen.prepare} */
  static prepare = ({ handover }) =>
    handover ? recall(handover.id) : recall(lastStudied().id).catch(console.warn);

  /** Reached by its tab, the screen shows the game that was open last. */
  #wanted = this.handover ?? lastStudied();
  /** @type {Workbench} */
  #bench = new Workbench(this, this.#keep(isLink(this.params) ? {} : this.#wanted), 'line');
  #opinion = new Opinion(this.damier, () => this.requestUpdate());
  #openings = new Openings(this, this.#bench);
  #pencil = new Pencil(this.#bench.table);
  #book = bookFor(this, () => this.#bench.kept);
  /** @type {unknown} what is wrong with the link that led here */
  #linkError;

  /** @override */
  async open() {
    const { table, bookmark } = this.#bench;
    const examine = () => this.#opinion.examine(table.ply);
    this.left.addEventListener('abort', () => this.#opinion.stop());
    table.on('step', examine);
    table.on('edit', () => (this.#linkError = undefined));
    examine();
    if (!isLink(this.params)) return bookmark.now();
    try {
      const shared = await readLink(this.damier, this.params);
      if (this.left.aborted) return;
      this.#show(shared);
      warnOfLink(shared);
    } catch (error) {
      this.#linkError = error;
      this.requestUpdate();
    }
  }

  /** @type {(visit: Handover) => KeptGame} */
  #keep(visit) {
    try {
      return new KeptGame(this.damier, visit);
    } catch {
      reportFault('damaged');
      return new KeptGame(this.damier, {});
    }
  }

  /** @param {Handover} visit */
  #show(visit) {
    this.#linkError = undefined;
    this.#bench.show(this.#keep(visit));
    this.#opinion.examine(this.#bench.tree.current);
  }

  /** @param {Handover | undefined} visit */
  #switchTo(visit) {
    if (!visit) return;
    this.#show(visit);
    this.#bench.bookmark.now();
  }

  /** @type {(edit: () => void, news?: string) => void} the limits of a game may refuse it */
  #change(edit, news = '') {
    try {
      edit();
      this.#bench.board.announce(news);
    } catch (error) {
      if (!(error instanceof DamierError)) throw error;
      this.#bench.table.say(notice('game.tooDeep'));
    }
  }

  /** @type {(edit: () => void, news: string) => void} */
  #reshape(edit, news) {
    const { tree } = this.#bench;
    const { last } = tree;
    this.#change(edit, news);
    if (tree.last !== last) tree.dropResult();
  }

  async #editDetails() {
    const details = await askDetails(this.#bench.tree);
    if (details) this.#bench.tree.setDetails(details.tags, details.result);
  }

  async #openMenu() {
    const { kept, tree, table, bookmark } = this.#bench;
    const position = { game: { fen: tree.current.fen }, side: kept.side };
    const actions = {
      review: () => bookmark.leaveFor('review', kept.handover),
      play: () => bookmark.leaveFor('play', position),
      editor: () => bookmark.leaveFor('editor', position),
      details: () => this.#editDetails(),
      exercise: () => addToSet(tree),
      print: () => print(),
      new: () => this.#switchTo({}),
      saved: () => {
        bookmark.now();
        go('history', { params: { in: 'analyses' } });
      },
      import: () => bookmark.leaveFor('games'),
    };
    const chosen = await askFromMenu([
      { action: 'review', icon: 'chart', disabled: tree.last === tree.root },
      { action: 'play', icon: 'board', disabled: !!table.state.outcome },
      { action: 'editor', icon: 'edit' },
      { action: 'details', icon: 'people' },
      { action: 'exercise', icon: 'puzzle' },
      { action: 'print', icon: 'print' },
      { action: 'new', icon: 'plus' },
      { action: 'saved', icon: 'list' },
      { action: 'import', icon: 'upload' },
    ]);
    if (chosen) actions[chosen]();
  }

  #toolbar() {
    const bench = this.#bench;
    const { tree } = bench;
    const ply = tree.current;
    /** @type {(action: string, icon: import('../../ui/icons.js').IconName, onClick: () => unknown, disabled?: boolean) => unknown} */
    const entry = (action, icon, onClick, disabled) =>
      tool({ action, icon, onClick, disabled, label: t(`analysis.tools.${action}`) });
    const removed = t('analysis.removed', { move: nameOf(ply) });
    return html`<div class="toolbar">
      ${entry('promote', 'up', () => this.#reshape(() => tree.promote(ply), t('analysis.promoted')), !variationOf(ply))}
      ${entry('remove', 'trash', () => this.#reshape(() => tree.remove(ply), removed), !ply.parent)}
      ${entry('undo', 'undo', () => this.#change(() => tree.undo(), t('analysis.undone')), !tree.canUndo)}
      ${entry('flip', 'flip', () => bench.flip())} ${entry('share', 'share', () => bench.share())}
      ${entry('more', 'more', () => this.#openMenu())}
    </div>`;
  }

  /** @override */
  render() {
    const [bench, opinion, pencil] = [this.#bench, this.#opinion, this.#pencil];
    const { tree } = bench;
    const ply = tree.current;
    /** @param {string[]} moves */
    const onPlay = (moves) => this.#change(() => tree.goTo(tree.add(ply.follow(moves))[0]));
    // The engine's arrows would be taken for the author's.
    const drawnOn = pencil.inHand || marksOf(ply).length > 0;
    bench.board.set({ arrows: drawnOn ? [] : arrowsOf(opinion.lines) });
    const study = bench.render({
      tools: pencil.button(),
      score: ply.state.outcome?.winner === null ? 0 : opinion.score,
      panel: html`<div class="stack">
          ${this.#linkError ? html`<p class="callout bad" role="alert">${explainLink(this.#linkError)}</p>` : nothing}
          ${pencil.inHand ? html`<p class="callout drawing-help">${t('analysis.marks.help')}</p>` : nothing}
          ${engineCard({ opinion, ply, onPlay })} ${this.#openings.render(onPlay)}
        </div>
        ${bench.moves()} ${notesEditor(tree)} ${bench.typing()}
        ${pencil.inHand ? pencil.toolbar() : this.#toolbar()} `,
    });
    return [study, this.#book];
  }
}
