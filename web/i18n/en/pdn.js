export default {
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}`,
  /** @type {Record<string, (text: string) => string>} */
  problems: {
    'not-pdn': () => 'This text is neither a game (PDN) nor a position (FEN).',
    'bad-fen': () => 'This position cannot be read.',
    'bad-move': (text) =>
      `“${text}” is not a move: it takes two squares from 1 to 50, as in 32-28.`,
    'illegal-move': (text) => `The move ${text} is not legal.`,
    'unexpected-text': (text) => `“${text}” is not a move. A comment goes between curly brackets.`,
    'unclosed-comment': () => 'This comment is never closed: a curly bracket is missing.',
    'nested-comment': () => 'The comment has already ended here: it cannot hold another one.',
    'unclosed-variation': () => 'This variation is never closed: a bracket is missing.',
    'too-deep': () => 'There are more than 64 variations one inside another.',
    'too-long': () => 'The game is longer than 5,000 moves.',
    'too-many-problems': () => 'This game has over a hundred problems; the rest are not listed.',
    'ambiguous-move': (text) => `${text} can stand for several captures.`,
    'ignored-text': (text) => `“${text}” is not part of the notation and was left out.`,
    'bare-comment': (text) => `“${text}” has no curly brackets; it was read as a comment.`,
    'damaged-tag': () => 'This tag lacks a bracket or a quote; it was read all the same.',
    'repeated-tag': () => 'This tag is given twice; the first is kept.',
    'unknown-result': (text) => `${text} is not a usual result: the game is read without one.`,
    'result-conflict': (text) =>
      `The result ${text} contradicts the one given earlier, which is kept.`,
    'unmatched-bracket': () => 'The other bracket is missing.',
    'bracketed-moves': () =>
      'These moves in brackets are no alternative to the move before: they are read as played.',
    'move-in-comment': () =>
      'This comment holds a move and the start of another comment: a curly bracket may be missing.',
    'skipped-number': () => 'The numbering jumps: some moves may be missing.',
    'maybe-other-game': () =>
      'A red side and no square above 32: this is probably English draughts (checkers), on 64 squares.',
  },
  /** @type {(game: string) => string} */
  otherGame: (game) =>
    `This is a game ${game}. Damier reads international draughts only, on 100 squares.`,
  /** @type {Record<string, string>} */
  games: {
    '8x8': 'on 64 squares',
    chess: 'of chess',
    english: 'of English draughts (checkers)',
    italian: 'of Italian draughts',
    pool: 'of pool checkers',
    spanish: 'of Spanish draughts',
    russian: 'of Russian draughts',
    brazilian: 'of Brazilian draughts',
    canadian: 'of Canadian draughts',
    portuguese: 'of Portuguese draughts',
    czech: 'of Czech draughts',
    turkish: 'of Turkish draughts',
    thai: 'of Thai draughts',
    frisian: 'of Frisian draughts',
    spantsiretti: 'of Spantsiretti draughts',
    unknown: 'of another kind',
  },
  /** @type {Record<string, string>} */
  refusals: {
    'no-piece': 'Its first square is empty.',
    'not-your-piece': 'It is the other side’s turn.',
    occupied: 'It lands on an occupied square.',
    'not-diagonal': 'It does not follow a diagonal.',
    'man-backward': 'A man goes backward only to capture.',
    'man-too-far': 'A man cannot go so far.',
    blocked: 'A piece is in the way.',
    'capture-required': 'Capturing is compulsory.',
    'capture-more': 'The capture that takes the most pieces must be played.',
    'capture-incomplete': 'The capture must go on.',
    'jumped-twice': 'No piece may be jumped twice.',
  },
  /** @type {(moves: string) => string} */
  legal: (moves) => `Legal moves: ${moves}.`,
  noMove: 'The game is already over.',
  /** @type {(move: string, others: string) => string} */
  chosen: (move, others) => `It was read as ${move}, rather than ${others}.`,
};
