/** @type {typeof import('../fr/rules.js').default} */
export default {
  disputesTitle: 'To settle the argument',
  disputes: {
    mustCapture: {
      question: 'Must I capture?',
      verdict: 'Yes.',
      reason: 'Always, even if it loses.',
    },
    backward: {
      question: 'May a man capture backward?',
      verdict: 'Yes.',
      reason: 'And it is just as compulsory.',
    },
    kingFirst: {
      question: 'Does a king come before a man?',
      verdict: 'No.',
      reason: 'Only the number of pieces taken counts.',
    },
    huffing: {
      question: 'May I huff a man that failed to capture?',
      verdict: 'No.',
      reason: 'Have the move replayed, or let it stand.',
    },
    passing: {
      question: 'Does passing through the far row crown a man?',
      verdict: 'No.',
      reason: 'It has to stop there.',
    },
  },
  title: 'The rules of international draughts',
  invitation: 'Each diagram is a real board: watch the example, or try your own moves.',
  show: 'Show me',
  reset: 'Put the pieces back',
  practise: 'Practise',
  rules: {
    board: {
      title: 'The board',
      text: [
        'The game is played on the 50 dark squares of a board of 100. Each player has a dark corner on the left, and 20 men on the nearest four rows.',
        'White starts, and the players take turns.',
      ],
    },
    man: {
      title: 'The man',
      text: [
        'A man moves one square diagonally forward, to an empty square. It goes backward only to capture.',
      ],
    },
    capture: {
      title: 'Capturing',
      text: [
        'A man captures an enemy piece next to it by jumping over it, if the square just behind is empty.',
        'It captures forward and backward, and may take a king.',
      ],
    },
    compulsory: {
      title: 'Capturing is compulsory',
      text: [
        'If you can capture you must, even when it hurts you. Every trap in the game comes from this.',
      ],
    },
    rafle: {
      title: 'Multiple captures',
      text: [
        'A piece that can capture again after a jump must go on, turning if need be. It all counts as one move.',
      ],
    },
    majority: {
      title: 'The majority rule',
      text: [
        'Of several captures, you must play the one that takes the most pieces. Between equal ones, you choose.',
        'A king counts as one piece. It has no priority, either to capture or to be captured.',
      ],
    },
    crowning: {
      title: 'Crowning',
      text: [
        'A man that ends its move on the far row becomes a king: a second man is put on top.',
        'If it only passes through that row during a capture, it stays a man.',
      ],
    },
    king: {
      title: 'The king',
      text: [
        'A king slides along an open diagonal, forward or backward, as far as it likes.',
        'It captures from a distance and lands on any empty square beyond. If one of those squares lets it capture again, it must go that way.',
      ],
    },
    turkish: {
      title: 'The Turkish stroke',
      text: [
        'Captured pieces are lifted only when the capture is over. Until then they bar the way, and none is jumped twice.',
        'An empty square may be crossed again.',
      ],
    },
    winning: {
      title: 'Winning',
      text: [
        'You win when your opponent has no pieces left, cannot move on their turn, or resigns.',
      ],
    },
    draws: {
      title: 'Draws',
      text: [
        'The game is drawn by agreement, or when the same position stands for the third time with the same player to move.',
        'It is also drawn after 25 moves each with no capture and no man moved.',
        'Against a lone king, you get 16 moves to win with three pieces, and 5 moves with one or two, once you have a king among them.',
      ],
    },
    table: {
      title: 'At a real board',
      text: [
        'A piece that you touch must be moved, if it can be. To straighten a piece, say “j’adoube” first. After a capture, lift the pieces in the order taken, or in reverse.',
        'There is no huffing: after a fault, the opponent has the move replayed or lets it stand. Once they have replied, it is too late to claim.',
      ],
    },
    family: {
      title: 'Two family endings',
      text: [
        'These are not official. Both players must agree, and no capture may be due.',
        'Declare a draw: each side has at most three pieces, a king among them, and nobody is catching anybody.',
        'Stop and count: whoever has captured more pieces wins.',
      ],
    },
  },
  source: 'After the rules of the World Draughts Federation (FMJD, Annex 1, 2015 edition).',
};
