import { grammar } from '../grammar.js';

const { count } = grammar('en');

/** @type {typeof import('../fr/game.js').default} */
export default {
  piece: (king, square) => `the ${king ? 'king' : 'man'} on ${square}`,
  either: (items) =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items.map(String)),

  captureRequired: (amount, movers) =>
    `Capturing is compulsory: ${movers} must capture${amount > 1 ? ` ${amount} pieces` : ''}.`,
  captureMore: (amount, movers) => `You must take the most pieces: ${amount} with ${movers}.`,
  captureIncomplete: (amount, ends) =>
    `The capture is not over: it must take ${amount} pieces and end on ${ends}.`,
  noPiece: (square) => `There is no piece on ${square}.`,
  notYours: (turn) => `That is your opponent’s piece. ${turn}.`,
  occupied: 'That square is already taken.',
  jumpOver: 'To capture a piece, jump over it to an empty square.',
  stuck: 'This piece is blocked: it has nowhere to go.',
  lightSquare: 'Pieces stay on the dark squares and move diagonally.',
  wrongWay: {
    'not-diagonal': 'Pieces move diagonally.',
    'man-backward': 'A man never moves backward, except to capture.',
    'man-too-far': 'A man moves one square, or jumps a neighbour to capture it.',
    blocked: 'The way is blocked: you cannot jump your own pieces, or two pieces at once.',
    'jumped-twice': 'No piece is jumped twice: it stays in the way until the capture is over.',
  },
  ambiguous: (texts) => `More than one capture fits. Type ${texts}.`,
  notAMove: 'Type the first square and the last, from 1 to 50: 32-28 or 32 28.',
  touchMove: (square) => `Touch-move: the piece on ${square} must be played.`,
  notYourTurn: 'It is not your turn.',
  tooLong: 'This game is too long to take another move. End it, or start a new one.',
  gameIsOver: 'The game is over.',

  mustTakeBackward: (movers) => `A man captures backward too, and has to: ${movers} must capture.`,
  tookBackward: 'Yes, a man may capture backward.',
  notCrowned: (square) =>
    `The man only passed through ${square}: to be crowned, it has to stop on the far row.`,
  hint: (text) => `Try ${text}.`,
  undone: 'Move taken back.',
  redone: 'Move played again.',
  engineFailed: 'The computer could not think. The game is kept: you can try again.',

  players: { white: 'White', black: 'Black' },
  wins: { white: 'White wins', black: 'Black wins' },
  drawn: 'Draw',
  losses: {
    'no-pieces': (loser) => `${loser} has no pieces left.`,
    blocked: (loser) => `${loser} is blocked and cannot move.`,
    resigned: (loser) => `${loser} resigned.`,
    time: (loser) => `${loser} ran out of time.`,
    counted: (loser) => `Stop and count: ${loser} captured fewer pieces.`,
  },
  draws: {
    repetition: 'The same position came up three times.',
    'endgame-5': 'Five moves each without a win, with one or two pieces against a king.',
    'endgame-16': 'Sixteen moves each without a win, with three pieces against a king.',
    'king-moves': 'Twenty-five moves each without a capture or a move by a man.',
    agreed: 'Both players agreed.',
    declared: 'Declared a draw: too few pieces are left to force a win.',
    counted: 'Stop and count: both sides captured as many pieces.',
  },
  drawIn: (moves) => `Draw in ${count(moves, 'move', 'moves')}`,

  moves: 'Moves played',
  noMoves: 'The moves will appear here.',
  newPosition: 'Position',
  field: {
    label: 'Your move, for example 32-28',
    placeholder: 'Move: 32-28',
    enter: 'Play this move',
    last: 'Read the last move',
    position: 'Read the position',
  },
};
