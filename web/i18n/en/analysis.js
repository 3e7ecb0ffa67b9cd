import { grammar } from '../grammar.js';

const { count } = grammar('en');

/** @type {typeof import('../fr/analysis.js').default} */
export default {
  evaluation: (score) => `Evaluation for White: ${score}`,
  winIn: (moves) => `win in ${moves}`,
  engine: {
    title: 'Computer',
    off: 'Off',
    lines: (amount) => count(amount, 'line', 'lines'),
    depth: (plies) => `Depth ${plies}`,
    noLine: 'No line',
    addLine: 'Add this line as a variation',
    failed: 'The computer could not think. Your analysis is safe.',
  },
  notes: {
    onGame: 'Comment on the game',
    on: (move) => `Comment on ${move}`,
    before: (move) => `Comment before ${move}`,
    verdict: 'Verdict on the move',
    noVerdict: 'Sign',
  },
  tools: {
    promote: 'Promote',
    remove: 'Delete',
    undo: 'Undo',
    flip: 'Flip',
    share: 'Share',
    more: 'More',
  },
  promoted: 'The variation has moved up one level.',
  removed: (move) => `${move} and what followed are deleted.`,
  undone: 'Change undone.',
  tooLarge:
    'This analysis cannot grow here: the line is too long, or its variations too deeply nested.',
  menu: {
    review: 'Review the game',
    play: 'Play from this position',
    editor: 'Edit this position',
    details: 'Players and result',
    new: 'New analysis',
    saved: 'My analyses',
    import: 'Open or paste a game',
  },
  details: {
    tags: { White: 'White', Black: 'Black', Event: 'Event', Site: 'Place', Date: 'Date' },
    result: 'Result',
    unfinished: 'Unfinished game',
    save: 'Save',
  },
  saved: {
    hint: 'An analysis is saved in this browser as soon as you change it.',
    untitled: 'Position',
    remove: (title) => `Delete ${title}`,
    confirm: 'Delete this analysis?',
  },
};
