/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Move, SearchInfo } from '../../../../wasm/types.js' */
/** @import { Score } from '../../../widgets/score.js' */
import { scoreOf } from '../../../model/endings.js';
import { forWhite } from '../../../model/score.js';
import { Thinker } from '../../../model/thinker.js';
import { storeEntry } from '../../data/store.js';
import { verdictOn } from './verdict.js';

/** @typedef {{ move: Move, score: Score, pv: string[] }} Candidate */

/** The search ends by itself, so that a page left open does not drain a battery. */
const NODES = 40_000_000;
/** Stopping a search costs a new worker: none is started for the positions that are skipped over. */
const SETTLE_MS = 120;

/** @typedef {ReturnType<typeof opinionOn>} Opinion */

/**
 * The engine's running opinion of one position.
 * @param {import('../../ui/screen.js').Screen} screen
 * @param {Ply} ply
 * @param {Score} [score] of the last position, which stays while this one waits for its own
 */
export function opinionOn(screen, ply, score) {
  const [{ damier }, onChange] = [screen, () => screen.requestUpdate()];
  const lineCount = storeEntry('engine').read()?.lines ?? 3;
  const verdict = verdictOn(damier, ply, onChange);
  const thinker = new Thinker(damier, onChange);
  /** @type {SearchInfo | undefined} */
  let info;
  const hear = (/** @type {SearchInfo} */ news) => ((info = news), onChange());
  /** @type {(ending: Parameters<typeof scoreOf>[0]) => Score} */
  const exact = (ending) => (ending.value === 'draw' ? 'draw' : forWhite(scoreOf(ending), ply));

  if (lineCount > 0) {
    thinker.think(async ({ search }) => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      return search({ ...ply.recent, nodes: NODES, lines: lineCount }, hear);
    }, hear);
  }

  /** @returns {Candidate[]} best first; in a solved ending, one for every move */
  function lines() {
    if (lineCount === 0) return [];
    const searched = (info?.lines ?? []).map((line) => ({
      ...line,
      score: forWhite(line.score, ply),
    }));
    const solved = verdict.solution()?.moves.map((one) => {
      const { pv = [one.move.text] } =
        searched.find(({ move }) => move.text === one.move.text) ?? {};
      return { move: one.move, score: exact(one), pv };
    });
    return solved ?? searched;
  }

  /** @returns {Score | undefined} */
  function scoreNow() {
    const solution = verdict.solution();
    if (solution) return exact(solution);
    if (thinker.failure || lineCount === 0) return undefined;
    return info ? forWhite(info.score, ply) : score;
  }

  const stop = () => (thinker.stop(), verdict.stop());
  return { lineCount, verdict, thinker, lines, score: scoreNow, depth: () => info?.depth, stop };
}
