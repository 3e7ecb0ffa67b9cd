/** @import { GameRecord, RecordNode } from '../../game/record.js' */
/** @import { Screen } from '../ui/screen.js' */
/** @import { Mistake } from './review.js' */
import { html } from 'lit';
import { addAside, placeOf, toGame } from '../../game/record-edit.js';
import { pathTo } from '../../game/record.js';
import { Bookmark } from '../analysis/bookmark.js';
import { Workbench } from '../analysis/workbench.js';
import { openShare } from '../share/dialog.js';
import { tool } from '../ui/buttons.js';
import { explain, findingCard } from './findings.js';
import { graph } from './graph.js';
import { Review } from './review.js';
import { words } from './words.js';

/** A game's review on the screen: the graph, the mistakes, and a board to try things on. */
export class Report {
  /** The mistake whose line is being played, which may run through others. @type {Mistake | undefined} */
  #playing;
  #moved = false;
  #screen;
  #record;
  #review;
  #bench;
  #bookmark;

  /**
   * @param {Screen} screen
   * @param {GameRecord} record
   */
  constructor(screen, record) {
    const { handover = {}, left } = screen;
    this.#screen = screen;
    this.#record = record;
    const review = (this.#review = new Review(record, handover.review ?? {}, () =>
      screen.requestUpdate(),
    ));
    this.#bench = new Workbench(screen, (move) => addAside(record, record.current, [move])[0]);
    this.#bookmark = new Bookmark(() => {
      const { evaluations, status } = review;
      return {
        ...this.#work,
        review: { evaluations, status: status === 'failed' ? 'running' : status },
      };
    }, left);
    this.#bench.show(record, handover.side);
    record.addEventListener('step', () => this.#stepped());
    left.addEventListener('abort', () => review.stop());
    if (review.status === 'running') this.#run();
  }

  get #work() {
    const record = this.#record;
    return { game: toGame(record), place: placeOf(record.current), side: this.#bench.side };
  }

  get #mistake() {
    const { current } = this.#record;
    const playing = this.#playing;
    const followed = playing && Object.values(playing.lines).some((line) => line.includes(current));
    return followed ? playing : this.#review.mistakeAt(current);
  }

  async #run() {
    const review = this.#review;
    await review.run();
    this.#bookmark.soon();
    if (review.status !== 'done' || this.#screen.left.aborted) return;
    this.#bench.board.announce(`${words().found(review.mistakes.length)}.`);
    // Straight to what matters most, unless the reader has begun to look around.
    const { side } = this.#screen.handover ?? {};
    const own = review.mistakes.filter(({ node }) => node.side === side);
    const candidates = own.length > 0 ? own : review.mistakes;
    const worst = ['blunder', 'mistake', 'inaccuracy'].flatMap((name) =>
      candidates.filter(({ grade }) => grade === name),
    );
    if (worst[0] && !this.#moved) this.#record.goTo(worst[0].node);
  }

  #stepped() {
    this.#moved = true;
    this.#bookmark.soon();
    const mistake = this.#mistake;
    if (mistake === this.#playing) return;
    this.#playing = undefined;
    if (mistake?.node === this.#record.current) this.#bench.board.announce(explain(mistake));
  }

  /** @param {RecordNode} node */
  #go(node) {
    this.#playing = undefined;
    this.#bench.view.pause();
    this.#record.goTo(node);
    this.#screen.requestUpdate();
  }

  /** @param {RecordNode[]} line */
  #play(line) {
    this.#playing = this.#mistake;
    this.#bench.view.play(line);
  }

  #toolbar() {
    const t = words().tools;
    const { damier } = this.#screen;
    return html`<div class="toolbar">
      ${tool({ action: 'flip', icon: 'flip', label: t.flip, onClick: () => this.#bench.flip() })}
      ${tool({ action: 'analyse', icon: 'search', label: t.analyse, onClick: () => this.#bookmark.leaveFor('analysis', this.#work) })}
      ${tool({ action: 'share', icon: 'share', label: t.share, onClick: () => openShare({ damier, ...this.#work }) })}
    </div>`;
  }

  render() {
    const [review, bench, mistake] = [this.#review, this.#bench, this.#mistake];
    const { current } = this.#record;
    const shown =
      pathTo(current)
        .filter((node) => review.line[node.ply] === node)
        .at(-1) ?? current;
    const better = mistake?.lines.better[1]?.move;
    const atFault = better && current === mistake.node && current.move;
    bench.board.set({
      arrows: atFault
        ? [
            { path: better.path, tone: 'good' },
            { path: atFault.path, tone: 'bad', weight: 0.5 },
          ]
        : [],
    });
    const parts = {
      review,
      onGo: (/** @type {RecordNode} */ node) => this.#go(node),
      onPlay: (/** @type {RecordNode[]} */ line) => this.#play(line),
      onResume: () => this.#run(),
    };
    return bench.render({
      score: review.evaluations.at(current === shown ? current.ply : this.#plyOfLine(mistake))
        ?.score,
      panel: html`<div class="findings">
          ${findingCard(parts, shown, mistake)}
          ${graph(review, shown, (ply) => this.#go(review.line[ply]))}
        </div>
        ${bench.moves()} ${bench.typing()} ${this.#toolbar()}`,
    });
  }

  /** The position whose evaluation an engine's line bears out; none for the user's own tries. @param {Mistake} [mistake] */
  #plyOfLine(mistake) {
    if (!mistake) return Infinity;
    return mistake.node.ply - Number(mistake.lines.better.includes(this.#record.current));
  }
}
