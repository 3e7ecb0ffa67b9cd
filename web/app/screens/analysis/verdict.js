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

/**
 * The exact value of one position, if it is a small enough ending.
 * @param {Damier} damier
 * @param {Ply} ply
 * @param {() => void} onChange
 */
export function verdictOn(damier, ply, onChange) {
  const thinker = new Thinker(damier, onChange);
  const reach = ply.state.outcome ? 'too-large' : reachAt(ply);
  /** @type {SolveReply | undefined} */
  let solution;
  /** What solving would take; null if the ending is too large. @type {number | null | undefined} */
  let needed;
  /** While the user waits for it. @type {number | undefined} */
  let progress;

  function stop() {
    thinker.stop();
    progress = undefined;
  }

  function examine() {
    stop();
    if (reach === 'unasked') solve();
    if (reach !== 'on-request') return;
    thinker.think(
      ({ signal }) => forecast(ply.recent, signal),
      (seconds) => {
        needed = seconds;
        if (seconds !== null && seconds < PROMPT_SECONDS) solve();
        onChange();
      },
    );
  }

  function solve(asked = false) {
    /** @param {number} share */
    const onProgress = (share) => asked && ((progress = share), onChange());
    thinker.think(
      (mind) => mind.solve(ply.recent, onProgress),
      (answer) => ((solution = answer), onChange()),
    );
    onProgress(0);
  }

  function render() {
    const [text, control] = parts();
    // A status that is hidden until it has something to say is not read out.
    return html`<div class=${text ? 'verdict bar dense strong' : 'visually-hidden'}>
      <p class="fill" role="status">${text}</p>
      ${thinker.busy ? progressBar(text, progress) : nothing}
      ${control ? button({ ...control, kind: 'quiet', onClick: () => (control.onClick(), onChange()) }) : nothing}
    </div>`;
  }

  /** @type {() => [text?: string, control?: import('../../ui/buttons.js').Button]} */
  function parts() {
    const { failure, busy } = thinker;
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
      const retry = { label: t('common.retry'), action: 'solve', onClick: examine };
      return [t(full ? 'ending.noMemory' : 'ending.failed'), retry];
    }
    if (needed === null) return [t('ending.tooLarge')];
    if (progress !== undefined) {
      // Straight back to the offer, whose button then keeps the focus.
      return [t('ending.solving'), { label: t('common.cancel'), action: 'cancel', onClick: stop }];
    }
    if (busy) return reach === 'unasked' ? [t('ending.solving')] : [];
    if (needed === undefined) return [];
    const seconds = needed < 10 ? Math.ceil(needed) : 5 * Math.round(needed / 5);
    return [
      t('ending.offer', { seconds }),
      { label: t('ending.solve'), action: 'solve', onClick: () => solve(true) },
    ];
  }

  examine();
  return { solution: () => solution, render, stop };
}
