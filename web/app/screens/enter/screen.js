// Copying a score sheet: the details in plain sight, and the moves by board or by keys.
/** @import { Ply } from '../../../../wasm/ply.js' */
import { html, unsafeCSS } from 'lit';
import { recall } from '../../data/games.js';
import { resultField } from '../../parts/library/result-field.js';
import { KeptGame } from '../../parts/study/kept-game.js';
import benchStyles from '../../parts/study/workbench.css';
import { Workbench } from '../../parts/study/workbench.js';
import { tool } from '../../ui/buttons.js';
import { notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { t } from '../../ui/words.js';
import styles from './enter.css';
import { mend } from './mend.js';

const TAGS = /** @type {const} */ (['White', 'Black', 'Event', 'Round', 'Date']);

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(benchStyles + styles);

  /** @override @type {typeof Screen.prepare} */
  static prepare = ({ handover }) => recall(handover?.id);

  #bench = new Workbench(
    this,
    new KeptGame(this.damier, { ...this.handover, entered: true }),
    'line',
  );

  /** @override */
  open() {
    const { table } = this.#bench;
    // Once the table has finished with the move.
    table.watch(
      ({ type }) => type === 'move' && queueMicrotask(() => this.#mend(table.tree.current)),
    );
  }

  /** @param {Ply} ply */
  #mend(ply) {
    const dropped = mend(this.#bench.tree, ply);
    if (dropped > 0) notify(t('analysis.enter.setAside', { plies: dropped }));
  }

  /** The sheets of one round share all but their names and result. */
  #next() {
    const bench = this.#bench;
    const { White, Black, ...tags } = bench.tree.tags;
    bench.show(new KeptGame(this.damier, { game: { tags }, entered: true }));
    bench.bookmark.now();
    notify(t('analysis.enter.kept'));
    this.find('[name=White]')?.focus();
  }

  /** @param {typeof TAGS[number]} tag */
  #field(tag) {
    const { tree } = this.#bench;
    const isDate = tag === 'Date';
    /** @param {{ target: HTMLInputElement }} event */
    const write = ({ target: { value } }) =>
      tree.setDetails({ [tag]: isDate ? value.replaceAll('-', '.') : value.trim() }, tree.result);
    const value = (tree.tags[tag] ?? '').replaceAll('.', isDate ? '-' : '.');
    // The field keeps what is being typed, such as a last space, until another game is begun.
    const field = /** @type {HTMLInputElement | null} */ (this.find(`[name=${tag}]`));
    if (field && field.value.trim() !== value) field.value = value;
    return html`<label class="field ${tag}">
      <span>${t(`analysis.details.tags.${tag}`)}</span>
      <input
        name=${tag}
        type=${isDate ? 'date' : 'text'}
        autocomplete="off"
        value=${value}
        @input=${write}
      />
    </label>`;
  }

  #toolbar() {
    const bench = this.#bench;
    const { tree, kept, bookmark } = bench;
    const isBlank = tree.last === tree.root;
    return html`<div class="toolbar">
      ${tool({ action: 'undo', icon: 'undo', label: t('analysis.enter.takeBack'), disabled: isBlank, onClick: () => tree.remove(tree.last) })}
      ${tool({ action: 'flip', icon: 'flip', label: t('analysis.tools.flip'), onClick: () => bench.flip() })}
      ${tool({ action: 'analyse', icon: 'search', label: t('analysis.enter.analyse'), onClick: () => bookmark.leaveFor('analysis', kept.handover) })}
      ${tool({ action: 'next-game', icon: 'plus', label: t('analysis.enter.next'), disabled: !kept.id, onClick: () => this.#next() })}
    </div>`;
  }

  /** @override */
  render() {
    const bench = this.#bench;
    const { tree } = bench;
    return bench.render({
      score: undefined,
      panel: html`<div class="sheet typing" tabindex="-1" data-refuge>
          ${TAGS.map((tag) => this.#field(tag))}
          ${resultField(tree.result, (result) => tree.setDetails({}, result))}
        </div>
        ${bench.typing()} ${bench.moves()} ${this.#toolbar()}`,
    });
  }
}
