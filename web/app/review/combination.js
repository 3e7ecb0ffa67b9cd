/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Move, Side } from '../../../wasm/types.js' */
/** @import { RecordNode } from '../../game/record.js' */
import { unwrap } from '../../../wasm/error.js';
import { isKing, readArrangement, sideOf } from '../../board/fen.js';
import { turnAt } from '../../game/record.js';

const KING_WORTH = 3;
/** More quiet plies in a row than this, and the line is no longer forcing. */
const LONGEST_LULL = 4;
/** Enough of a quiet line to show its idea. */
const QUIET_PLIES = 4;

/** @type {(fen: string, side: Side, king: number) => number} a side's lead, a king counting `king` */
function lead(fen, side, king) {
  let sum = 0;
  for (const piece of readArrangement(fen).pieces.values()) {
    sum += (sideOf(piece) === side ? 1 : -1) * (isKing(piece) ? king : 1);
  }
  return sum;
}

/** @param {Move | null} move */
const takes = (move) => Boolean(move?.captures.length);

/**
 * The forcing part of an engine's line, to where no capture is pending, and what it changes for
 * the side that moves first: `pieces` won, and `material`, in which a king counts three.
 * @param {Damier} damier
 * @param {string} fen
 * @param {string[]} pv
 */
export function playOut(damier, fen, pv) {
  /** @type {Move[]} */
  const moves = [];
  const fens = [fen];
  let forcing = 0;
  for (;;) {
    const { legal } = unwrap(damier.call({ op: 'state', fen: fens.at(-1) }));
    // The engine's line may stop in the middle of an exchange.
    const move = legal.find(({ text }) => text === pv[moves.length]) ?? legal.find(takes);
    if (!move || (!takes(move) && moves.length - forcing >= LONGEST_LULL)) break;
    fens.push(unwrap(damier.call({ op: 'state', fen: fens.at(-1), moves: [move.text] })).fen);
    moves.push(move);
    if (takes(move) || move.promotes) forcing = moves.length;
  }
  const side = turnAt({ fen });
  /** @param {number} king */
  const change = (king) => lead(fens[forcing], side, king) - lead(fen, side, king);
  const material = change(KING_WORTH);
  const shown = moves.slice(0, forcing || QUIET_PLIES);
  // The winner gives first: a quiet move of theirs is answered by a capture.
  const winner = material > 0 ? 0 : 1;
  const sacrifice = shown.some(
    (move, ply) => ply % 2 === winner && !takes(move) && takes(shown[ply + 1]),
  );
  return { moves: shown.map(({ text }) => text), pieces: change(1), material, sacrifice };
}

/**
 * The last run of captures in which a side lost a piece: the positions from the one before that
 * side's last free move. Empty if it has lost none.
 * @type {(line: RecordNode[], side: Side) => RecordNode[]}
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
