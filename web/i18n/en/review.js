import { grammar } from '../grammar.js';

const { count } = grammar('en');

/** @param {number} amount */
const pieces = (amount) => (amount === 1 ? 'a piece' : `${amount} pieces`);

/** @type {typeof import('../fr/review.js').default} */
export default {
  noGame: 'Choose a game to review.',
  progress: 'Progress of the review',
  status: {
    running: 'The computer is studying the game…',
    stopped: 'The review is stopped.',
    failed: 'The computer could not think. The game is safe.',
  },
  resume: 'Resume',
  graph: 'Evaluation through the game',
  found: (amount) => (amount ? `${count(amount, 'move', 'moves')} to look at` : 'No mistake found'),
  grades: { blunder: 'Blunder', mistake: 'Mistake', inaccuracy: 'Inaccuracy' },
  tally: { blunder: 'Blunders', mistake: 'Mistakes', inaccuracy: 'Inaccuracies' },
  previous: 'Previous mistake',
  next: 'Next mistake',
  sides: { white: 'White', black: 'Black' },
  gain: (amount) => (amount > 0 ? pieces(amount) : 'a king'),
  allowed: (who, gain, combination) =>
    `${who} can win ${gain}${combination ? ' by a combination' : ''}.`,
  missed: (move, gain, combination) =>
    `A missed ${combination ? 'combination' : 'chance'}: ${move} would have won ${gain}.`,
  weakens: 'This move makes the position worse.',
  better: (move) => `${move} was better.`,
  show: { combination: 'Combination', loss: 'What follows', better: 'Better move' },
  tools: { flip: 'Flip', analyse: 'Analyse', share: 'Share' },
  story: {
    title: 'What happened?',
    start: 'Let’s go back a little, and watch in slow motion.',
    begins: (who, move) => `It all starts here. ${who} plays ${move}.`,
    offers: (who, amount) => `${who} gives away ${pieces(amount)}. It’s a trap!`,
    mustTake: (who) => `${who} has to capture: it is compulsory.`,
    takesAndOffers: (who, amount) => `${who} takes ${pieces(amount)}, and there is more to come.`,
    takes: (who, amount) => `${who} takes ${pieces(amount)}${amount > 1 ? ' in one go' : ''}.`,
    total: (lost, won) =>
      `In all, ${count(lost, 'piece', 'pieces')} lost${won ? ` for ${won} taken` : ''}.`,
    advice: (move) => `${move} was better, as the arrow shows.`,
    back: 'Back to the game',
    again: 'Watch again',
    avoid: 'What instead?',
    review: 'Full review',
  },
};
