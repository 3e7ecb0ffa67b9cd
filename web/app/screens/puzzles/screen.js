/** @import { Puzzle } from './collection.js' */
import { unsafeCSS } from 'lit';
import { deckOf, readDeck } from '../../data/deck.js';
import { notify } from '../../ui/notices.js';
import { go } from '../../ui/router.js';
import { Screen } from '../../ui/screen.js';
import { t } from '../../ui/words.js';
import { mistakeList, ownMistake } from './mistakes.js';
import { overview } from './overview.js';
import { unpackPuzzles } from './packing.js';
import { progress } from './progress.js';
import { puzzleDrill } from './puzzle-drill.js';
import styles from './puzzles.css';
import packed from './puzzles.pdn';
import { seriesOf } from './series.js';
import { sheet } from './sheet.js';
import { withTheme } from './themes.js';
import { todayCard } from './today.js';

/** @type {Puzzle[][] | undefined} read once, at the first visit */
let collection;

/**
 * `#puzzles` lists the grades and themes, `?grade=G&sheet=S` or `?theme=T&sheet=S` is a sheet, and
 * `?fen=FEN` one puzzle, of the `series` that may be named.
 * `?mistakes` lists the player's own, and `?mistake=FEN` is one of them.
 */
export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(styles);

  #grades = (collection ??= unpackPuzzles(this.damier, packed));

  /** @override */
  open() {
    for (const entry of [progress, deckOf()]) entry.watch(() => this.requestUpdate(), this.left);
    this.view = this.#puzzle() ?? this.#mistake() ?? this.#list();
  }

  #puzzle() {
    const puzzle = this.#grades.flat().find(({ fen }) => fen === this.params.get('fen'));
    return puzzle && puzzleDrill(this, this.#grades, puzzle);
  }

  #mistake() {
    const { mistakes } = readDeck();
    const slip = Object.values(mistakes).find(({ fen }) => fen === this.params.get('mistake'));
    if (!slip) return undefined;
    const next = () => {
      const params = seriesOf('due')(this.#grades, slip.fen);
      go('puzzles', { params, replace: true });
    };
    return ownMistake(this, slip, this.params.get('series') === 'due' ? next : undefined);
  }

  #list() {
    const { params } = this;
    this.keepPlace();
    const grade = this.#grades[Number(params.get('grade')) - 1];
    const theme = params.get('theme') ?? '';
    const themed = withTheme(this.#grades, theme);
    const number = Number(params.get('sheet'));
    if (grade) return sheet(this, grade, number);
    if (themed.length > 0) return sheet(this, themed, number, theme);
    if (params.has('mistakes')) return mistakeList(this);
    if (params.has('fen') || params.has('mistake')) notify(t('puzzles.unknown'));
    const today = todayCard(this, this.#grades);
    return () => overview(this.#grades, today());
  }
}
