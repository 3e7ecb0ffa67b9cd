/** @import { Ply } from '../../../wasm/ply.js' */
/** @import { Move, Side } from '../../../wasm/types.js' */
import { isKing, readArrangement, sideOf } from '../../board/fen.js';
import { KING_WORTH } from '../material.js';

/** After more quiet plies in a row than this, a line is no longer forcing. */
const LONGEST_LULL = 3;
/** Enough of a line that wins nothing to show its idea. */
const QUIET_PLIES = 4;

/** @type {(fen: string, side: Side, king: number) => number} a side's lead, a king counting `king` */
function lead(fen, side, king) {
  let sum = 0;
  for (const piece of readArrangement(fen).pieces.values()) {
    sum += (sideOf(piece) === side ? 1 : -1) * (isKing(piece) ? king : 1);
  }
  return sum;
}

/** @param {Move | null | undefined} move */
const takes = (move) => Boolean(move?.captures.length);

/** @param {Ply} ply */
const isSettled = ({ state }) => !state.legal.some(takes);

/** The plies along an engine's line for as long as it is forcing. @type {(from: Ply, pv: string[]) => Ply[]} */
function follow(from, pv) {
  /** @type {Ply[]} */
  const steps = [];
  // The first move is the one in question, and does not count as a lull.
  for (let lull = -1, ply = from; ply.index < ply.limits.plies; steps.push(ply)) {
    const { legal } = ply.state;
    // The engine's line may stop in the middle of an exchange.
    const move = legal.find(({ text }) => text === pv[steps.length]) ?? legal.find(takes);
    lull = takes(move) ? 0 : lull + 1;
    if (!move || lull > LONGEST_LULL) break;
    [ply] = ply.follow([move]);
  }
  return steps;
}

/**
 * An engine's line, cut where its point is made, and what it changes for the side that moves
 * first: `pieces` won, and `material`, in which a king counts three.
 * @param {Ply} from
 * @param {string[]} pv
 */
export function playOut(from, pv) {
  const steps = follow(from, pv);
  const { fen, turn: side } = from;
  /** @type {(step: { fen: string } | undefined, king: number) => number} */
  const change = (step, king) => lead(step?.fen ?? fen, side, king) - lead(fen, side, king);
  const material = change(steps.at(-1), KING_WORTH);
  const last = steps.findIndex(
    (step, index) =>
      isSettled(step) &&
      (material ? change(step, KING_WORTH) === material : index + 1 >= QUIET_PLIES),
  );
  const shown = last < 0 ? steps : steps.slice(0, last + 1);
  // The winner gives first: a quiet move of theirs leaves a capture due.
  const winner = material > 0 ? 0 : 1;
  const sacrifice = shown.some(
    (step, index) => index % 2 === winner && !takes(step.move) && !isSettled(step),
  );
  const moves = shown.map(({ input }) => String(input));
  return { moves, pieces: change(shown.at(-1), 1), material, sacrifice };
}

/**
 * The last run of captures in which a side lost a piece: the positions from the one before that
 * side's last free move. Empty if it has lost none.
 * @type {(line: Ply[], side: Side) => Ply[]}
 */
export function lastLoss(line, side) {
  let last = line.length - 1;
  while (last > 0 && !(line[last].side !== side && takes(line[last].move))) last--;
  if (last === 0) return [];
  let first = last;
  while (line[first - 1].move && (line[first].side !== side || takes(line[first].move))) first--;
  if (takes(line[last + 1]?.move)) last++;
  return line.slice(first - 1, last + 1);
}
