// The core says what is wrong; this puts it in words and on the board.
/** @import { ErrorFields, Move, State } from '../../wasm/types.js' */
/** @import { Annotations } from '../board/overlay.js' */
/** @import { Language } from '../i18n/language.js' */
/** @import { Played } from './timeline.js' */
import { BOARD_WORDS } from '../board/describe.js';
import { CHOICE_TONES } from '../board/entry.js';
import { isKing, readArrangement, sideOf } from '../board/fen.js';
import { between, rowsToGo } from '../board/geometry.js';
import { GAME_WORDS } from './words.js';

/**
 * @typedef {object} Remark
 * @property {(language: Language) => string} tell kept as a function, since the language may change
 * @property {'info' | 'refusal' | 'error'} [tone]
 * @property {Annotations} [shown]
 * @property {string} [reason] of a refusal
 * @property {boolean} [lasting] stays on show through the reply
 */

/** More routes than this hide each other. */
const MOST_ROUTES = 3;

/** @type {(moves: readonly Move[]) => number[]} */
const origins = (moves) => [...new Set(moves.map(({ from }) => from))];

/** @type {(state: State) => boolean} */
const captureIsDue = ({ legal }) => legal.some(({ captures }) => captures.length > 0);

/**
 * "Le pion 31 ou la dame 46".
 * @type {(moves: readonly Move[], fen: string, language: Language) => string}
 */
function nameMovers(moves, fen, language) {
  const { pieces } = readArrangement(fen);
  const words = GAME_WORDS[language];
  return words.either(origins(moves).map((at) => words.piece(isKing(pieces.get(at)), at)));
}

/**
 * The moves that the rule allows: numbered routes for captures, arrows for the rest.
 * @type {(moves: readonly Move[]) => Annotations}
 */
function showMoves(moves) {
  if (moves.some(({ captures }) => captures.length === 0)) {
    // A king's moves along one diagonal are one arrow.
    const furthest = moves.filter((move) => !moves.some((other) => passesOver(other, move)));
    return { arrows: furthest.map(({ path }) => ({ path, weight: moves.length > 1 ? 0.5 : 1 })) };
  }
  const keys = moves.map(({ from, captures }) => `${from} ${captures}`);
  const unlike = moves.filter((_, index) => keys.indexOf(keys[index]) === index);
  return {
    routes: unlike.slice(0, MOST_ROUTES).map((move, at) => ({ ...move, tone: CHOICE_TONES[at] })),
  };
}

/** @type {(long: Move, short: Move) => boolean} */
const passesOver = (long, short) =>
  long.from === short.from && between(long.from, long.to).includes(short.to);

/** @type {(reason: string, tell: Remark['tell'], shown?: Annotations) => Remark} */
const refusal = (reason, tell, shown = {}) => ({ reason, tell, shown, tone: 'refusal' });

/** @type {(state: State, language: Language) => string} */
export function describeDueCapture(state, language) {
  if (!captureIsDue(state)) return '';
  const { legal, fen } = state;
  return GAME_WORDS[language].captureRequired(
    legal[0].captures.length,
    nameMovers(legal, fen, language),
  );
}

/**
 * A piece was picked that has no move.
 * @type {(square: number, state: State) => Remark}
 */
export function explainDeadPiece(square, state) {
  const piece = readArrangement(state.fen).pieces.get(square);
  if (piece && sideOf(piece) !== state.turn) {
    return explainRefusal(
      { code: 'illegal-move', message: '', reason: 'not-your-piece' },
      [square],
      state,
    );
  }
  if (!captureIsDue(state)) return refusal('blocked', (language) => GAME_WORDS[language].stuck);
  return refusal(
    'capture-required',
    (language) => describeDueCapture(state, language),
    showMoves(state.legal),
  );
}

/** @type {(square: number, state: State) => Remark} */
export const explainLightSquare = (square, { legal }) =>
  refusal(
    'not-diagonal',
    (language) => GAME_WORDS[language].lightSquare,
    showMoves(legal.filter(({ from }) => from === square)),
  );

/** @type {(square: number, { legal }: State) => Remark} */
export function explainTouchMove(square, { legal }) {
  const { tell, shown } = recallTouch(square, legal);
  return refusal('touched-other-piece', tell, shown);
}

/** A reminder, not a refusal. @type {(square: number, shown: readonly Move[]) => Remark} */
export const recallTouch = (square, shown) => ({
  tell: (language) => GAME_WORDS[language].touchMove(square),
  shown: showMoves(shown.filter(({ from }) => from === square)),
});

/**
 * @param {ErrorFields} error the core's
 * @param {readonly number[]} path the squares that were tried
 * @param {State} state
 * @returns {Remark}
 */
export function explainRefusal({ code, reason, candidates = [] }, path, state) {
  if (code === 'ambiguous-move') {
    const texts = candidates.map(({ text }) => text);
    /** @type {Remark['tell']} */
    const tell = (language) => GAME_WORDS[language].ambiguous(GAME_WORDS[language].either(texts));
    return refusal(code, tell, showMoves(candidates));
  }
  if (!reason) return refusal(code, (language) => GAME_WORDS[language].notAMove);

  const [from, to] = [path[0], path[path.length - 1]];
  const due = captureIsDue(state);
  const own = candidates.filter((move) => move.from === from);
  const count = candidates[0]?.captures.length ?? 0;
  /** @type {Remark['tell']} */
  const tell = (language) => {
    const words = GAME_WORDS[language];
    if (reason === 'capture-required') return describeDueCapture(state, language);
    if (reason === 'capture-more')
      return words.captureMore(count, nameMovers(candidates, state.fen, language));
    if (reason === 'capture-incomplete') {
      return words.captureIncomplete(
        count,
        words.either([...new Set(candidates.map((move) => move.to))]),
      );
    }
    if (reason === 'no-piece') return words.noPiece(from);
    if (reason === 'not-your-piece') return words.notYours(BOARD_WORDS[language].turn[state.turn]);
    if (reason === 'occupied' && own.some(({ captures }) => captures.includes(to)))
      return words.jumpOver;
    const fault = reason === 'occupied' ? words.occupied : words.wrongWay[reason];
    return due && own.length === 0 ? `${fault} ${describeDueCapture(state, language)}` : fault;
  };
  const aboutPiece = reason === 'no-piece' || reason === 'not-your-piece';
  return refusal(reason, tell, aboutPiece ? {} : showMoves(due ? candidates : own));
}

/**
 * Which hops of a man's capture go backward; none for a king, which has no forward.
 * @type {(move: Played, fen: string) => boolean[]}
 */
function backwardHops({ path, captures }, fen) {
  const { turn, pieces } = readArrangement(fen);
  if (captures.length === 0 || isKing(pieces.get(path[0]))) return [];
  return path.slice(1).map((to, hop) => rowsToGo(to, turn) > rowsToGo(path[hop], turn));
}

/**
 * What may look like a bug in a legal move that has just been played.
 * @param {Played} move
 * @param {string} fen the position before it
 * @param {boolean} watched the player saw it played, and did not enter it
 * @returns {Remark | null}
 */
export function surpriseOfMove(move, fen, watched) {
  const { turn } = readArrangement(fen);
  const hops = backwardHops(move, fen);
  const passed = move.path.slice(1, -1).find((square) => rowsToGo(square, turn) === 0);
  if (hops.length > 0 && passed && !move.promotes) {
    /** @type {Remark['tell']} */
    const tell = (language) => GAME_WORDS[language].notCrowned(passed);
    return { tell, shown: { marks: [{ square: passed, kind: 'goal' }] } };
  }
  return watched && hops[0] ? { tell: (language) => GAME_WORDS[language].tookBackward } : null;
}

/**
 * A capture that is due, and that a player who forgot the rule would not see.
 * @type {(state: State) => Remark | null}
 */
export function surpriseOfTurn({ legal, fen }) {
  if (legal.length === 0 || !legal.every((move) => backwardHops(move, fen)[0])) return null;
  return {
    tell: (language) => GAME_WORDS[language].mustTakeBackward(nameMovers(legal, fen, language)),
    shown: showMoves(legal),
  };
}

/** @type {(move: Move) => Remark} */
export const hintOf = (move) => ({
  tell: (language) => GAME_WORDS[language].hint(move.text),
  shown: showMoves([move]),
});

/** @type {(key: 'gameIsOver' | 'notYourTurn' | 'tooLong' | 'engineFailed', tone: Remark['tone']) => Remark} */
export const notice = (key, tone) => ({ tell: (language) => GAME_WORDS[language][key], tone });
