/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { SolveReply } from '../../../../wasm/types.js' */
import { html, nothing } from 'lit';
import { forecast } from '../../../../wasm/solve.js';
import { opposite } from '../../../board/geometry.js';
import { endingUpTo, reachAt } from '../../../model/endings.js';
import { Thinker } from '../../../model/thinker.js';
import { button } from '../../ui/buttons.js';
import { progressBar } from '../../ui/notices.js';
import { go } from '../../ui/router.js';
import { t } from '../../ui/words.js';

/** Five pieces need no request when their tables are all but at hand. */
const PROMPT_SECONDS = 0.5;

/** The exact value of one position, if it is a small enough ending. */
export class Verdict {
  /** @type {SolveReply | undefined} */
  solution;
  /** What solving would take; null if the ending is too large. @type {number | null | undefined} */
  #seconds;
  /** While the user waits for it. @type {number | undefined} */
  #progress;
  #thinker;
  #onChange;

  /**
   * @param {Damier} damier
   * @param {() => void} onChange
   */
  constructor(damier, onChange) {
    this.#thinker = new Thinker(damier, onChange);
    this.#onChange = onChange;
  }

  stop() {
    this.#thinker.stop();
    this.solution = this.#seconds = this.#progress = undefined;
  }

  /** @param {Ply} ply */
  examine(ply) {
    const reach = ply.state.outcome ? 'too-large' : reachAt(ply);
    this.stop();
    if (reach === 'unasked') this.#solve(ply);
    if (reach !== 'on-request') return;
    this.#thinker.think(
      ({ signal }) => forecast(ply.recent, signal),
      (seconds) => {
        this.#seconds = seconds;
        if (seconds !== null && seconds < PROMPT_SECONDS) this.#solve(ply);
        this.#onChange();
      },
    );
  }

  /** @param {Ply} ply */
  #solve(ply, asked = false) {
    /** @param {number} share */
    const onProgress = (share) => {
      if (asked) this.#progress = share;
      this.#onChange();
    };
    this.#thinker.think(
      ({ solve }) => solve(ply.recent, onProgress),
      (solution) => {
        this.solution = solution;
        this.#onChange();
      },
    );
    onProgress(0);
  }

  /** @param {Ply} ply */
  render(ply) {
    const [text, control] = this.#parts(ply);
    // A status that is hidden until it has something to say is not read out.
    return html`<div class=${text ? 'verdict bar dense strong' : 'visually-hidden'}>
      <p class="fill" role="status">${text}</p>
      ${this.#thinker.busy ? progressBar(text, this.#progress) : nothing}
      ${control ? button({ ...control, kind: 'quiet', onClick: () => (control.onClick(), this.#onChange()) }) : nothing}
    </div>`;
  }

  /** @type {(ply: Ply) => [text?: string, control?: import('../../ui/buttons.js').Button]} */
  #parts(ply) {
    const { solution } = this;
    const { failure, busy } = this.#thinker;
    if (solution) {
      // The user takes the side that has something to prove.
      const side = solution.value === 'loss' ? opposite(ply.turn) : ply.turn;
      const moves = Math.ceil((solution.plies ?? 0) / 2);
      const onClick = () =>
        go('play', { handover: { game: endingUpTo(ply), side, perfect: true } });
      return [
        t(solution.value === 'draw' ? 'ending.draw' : 'ending.wins', { side, moves }),
        { label: t('ending.playOut'), action: 'play-out', onClick },
      ];
    }
    if (failure) {
      const full = /** @type {{ code?: string }} */ (failure).code === 'out-of-memory';
      const retry = { label: t('common.retry'), action: 'solve', onClick: () => this.examine(ply) };
      return [t(full ? 'ending.noMemory' : 'ending.failed'), retry];
    }
    if (this.#seconds === null) return [t('ending.tooLarge')];
    if (this.#progress !== undefined) {
      // Straight back to the offer, whose button then keeps the focus.
      const onClick = () => {
        this.#thinker.stop();
        this.#progress = undefined;
      };
      return [t('ending.solving'), { label: t('common.cancel'), action: 'cancel', onClick }];
    }
    if (busy) return reachAt(ply) === 'unasked' ? [t('ending.solving')] : [];
    if (this.#seconds === undefined) return [];
    const seconds =
      this.#seconds < 10 ? Math.ceil(this.#seconds) : 5 * Math.round(this.#seconds / 5);
    return [
      t('ending.offer', { seconds }),
      { label: t('ending.solve'), action: 'solve', onClick: () => this.#solve(ply, true) },
    ];
  }
}
