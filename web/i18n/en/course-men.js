/** @type {typeof import('../fr/course-men.js').default} */
export default {
  setup: {
    title: 'The board and the goal',
    rule: 'Twenty men each, on the dark squares. White starts.',
    exercises: {
      corner: {
        ask: 'Put a man in the dark corner, at the bottom left.',
        note: 'That dark corner is always on your left.',
        wrong: 'Not there: look for the corner, at the very bottom left.',
      },
      army: {
        ask: 'You are 3 men short. Put them in place!',
        note: 'Each side has 20 men, on four rows.',
        wrong: 'The two middle rows stay empty.',
      },
      first: {
        ask: 'White starts. Tap a man, then the square it goes to.',
        note: 'After that, you take turns.',
      },
      aim: {
        ask: 'The goal: take all the other side’s men. Jump the last one!',
        note: 'Black has nothing left: you win.',
      },
    },
  },
  moving: {
    title: 'Moving',
    rule: 'A man moves one square forward, diagonally.',
    exercises: {
      step: { ask: 'A man moves diagonally. Go to the star!' },
      walk: { ask: 'One square at a time. Collect the 3 stars!' },
      pair: { ask: 'Two men, two stars. Your turn!' },
      back: { ask: 'May this man step back?', note: 'A man never takes a step back.' },
    },
  },
  capturing: {
    title: 'Capturing',
    rule: 'To capture, jump over the man next to you, to the empty square behind it.',
    exercises: {
      jump: {
        ask: 'Jump over the black man to capture it.',
        note: 'The captured man leaves the board.',
      },
      free: {
        ask: 'Only one black man can be taken. Take it!',
        note: 'You need an empty square just behind it.',
      },
      two: {
        ask: 'May you jump these two men in one leap?',
        note: 'Two men in a row protect each other.',
      },
      safe: {
        ask: 'Move without being captured!',
        note: 'Your man is safe.',
        wrong: 'Ouch! There, the black man jumps over yours.',
      },
    },
  },
  backward: {
    title: 'Capturing backward',
    rule: 'A man captures forward and backward.',
    exercises: {
      behind: { ask: 'To capture, a man may go backward. Try it!' },
      find: { ask: 'Find the capture!', note: 'Always look behind you.' },
      may: { ask: 'Is this move allowed?', note: 'You may go backward to capture.' },
      beware: {
        ask: 'Black captures backward too. Move without being captured!',
        wrong: 'Ouch! The black man takes you backward.',
      },
    },
  },
  compulsory: {
    title: 'You must capture',
    rule: 'If you can capture, you must.',
    exercises: {
      refuse: {
        ask: 'You can capture. May you play the arrow instead?',
        note: 'Capturing is compulsory.',
      },
      exchange: {
        ask: 'Only one move is allowed. Which one?',
        note: 'Black takes back: one man for one is an exchange.',
      },
      gift: {
        ask: 'Black must capture too. Offer a man, then take back!',
        note: 'Black could not refuse.',
        wrong: 'Follow the arrow: from there you can take back.',
      },
    },
  },
  rafle: {
    title: 'Multiple captures',
    rule: 'As long as your man can jump, it goes on, all in one move.',
    exercises: {
      double: { ask: 'Jump, then jump again!', note: 'Two men in a single move.' },
      zigzag: { ask: 'You may turn on the way. Take 4 men!' },
      halfway: {
        ask: 'May you stop after just one jump?',
        note: 'A capture must be played to its end.',
      },
      round: {
        ask: 'Go all the way round and take them all!',
        note: 'You are back where you started.',
      },
    },
  },
  majority: {
    title: 'Take the most',
    rule: 'Of two captures, you must play the one that takes more pieces.',
    exercises: {
      two: { ask: 'One man or two? You must take as many as you can.' },
      fewer: {
        ask: 'This capture takes 2 men. Is it allowed?',
        note: 'On the other side there are 3 to take.',
      },
      three: { ask: 'Play the biggest capture!' },
      equal: {
        ask: 'Two on the left, two on the right: you choose!',
        note: 'When it is equal, the choice is yours.',
      },
    },
  },
  kingOrMan: {
    title: 'King or man?',
    rule: 'In a capture, a king counts as one piece, just like a man.',
    exercises: {
      first: {
        ask: 'The crowned piece is a king. May you take it instead of the 2 men?',
        note: 'Only the number counts: 2 men come before 1 king.',
      },
      may: {
        ask: 'One king or one man. May you take the man?',
        note: 'One piece either way: you may choose.',
      },
      equal: {
        ask: 'You may choose. Take the stronger piece!',
        wrong: 'That is allowed, but the king is much stronger than a man!',
      },
      taker: {
        ask: 'Your king or your man: which must capture?',
        note: 'The king has no priority.',
      },
    },
  },
};
