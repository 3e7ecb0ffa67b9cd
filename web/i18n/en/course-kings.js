/** @type {typeof import('../fr/course-kings.js').default} */
export default {
  crowning: {
    title: 'Crowning',
    rule: 'A man that stops on the far row becomes a king.',
    exercises: {
      step: { ask: 'Go to the far row!', note: 'A second man goes on top: now it is a king.' },
      jump: { ask: 'Get a king by capturing a man.' },
      race: {
        ask: 'Get a king without being captured!',
        wrong: 'Ouch! The black man guards that way.',
      },
    },
  },
  passing: {
    title: 'Not in passing',
    rule: 'A man that only passes through the far row stays a man.',
    exercises: {
      through: {
        ask: 'Take the 2 men, and watch yours closely.',
        note: 'It only passed through: it is still a man.',
      },
      passes: {
        ask: 'After this capture, is the man a king?',
        note: 'It does not stop on the far row.',
      },
      stops: { ask: 'And after this one, is it a king?', note: 'Its capture ends on the far row.' },
      choose: {
        ask: 'Choose the capture that makes a king.',
        wrong: 'That man only passed through. Try the other one!',
      },
    },
  },
  flying: {
    title: 'The flying king',
    rule: 'A king slides along a diagonal, forward or backward, as far as it likes.',
    exercises: {
      far: { ask: 'A king goes as far as it likes. Fly to the star!' },
      tour: { ask: 'Land on each of the 4 stars!' },
      back: {
        ask: 'May the king go back like this?',
        note: 'A king goes backward whenever it likes.',
      },
      over: { ask: 'May it fly over your own man?', note: 'You never jump your own pieces.' },
    },
  },
  kingCaptures: {
    title: 'The king captures',
    rule: 'A king captures from afar, and may turn after each jump to capture again.',
    exercises: {
      afar: {
        ask: 'A king captures from afar. Jump the black man!',
        note: 'Behind it, the king picks its square.',
      },
      turn: { ask: 'Jump, turn, and jump again!', note: 'If it can go on, it must.' },
      sweep: { ask: 'Take all 4 men in one move!' },
      landing: {
        ask: 'Capture, and land your king somewhere safe.',
        note: 'In the corner, nobody can jump it.',
        wrong: 'Ouch! A plain man can take a king. Go further.',
      },
    },
  },
  turkish: {
    title: 'The Turkish stroke',
    rule: 'Jumped pieces stay until the capture is over, and none is jumped twice.',
    exercises: {
      barred: {
        ask: 'Follow the route. Jumped men only leave at the end!',
        note: 'The first man you jumped barred the way.',
      },
      twice: {
        ask: 'Could the king have gone on like this?',
        note: 'You never jump the same man twice.',
      },
      trap: {
        ask: 'Offer the black king a man: its capture will end badly!',
        note: 'Four men given and the game won: that is the Turkish stroke.',
        wrong: 'The king gets away. Put a man right next to it.',
      },
    },
  },
  blocking: {
    title: 'Winning by blocking',
    rule: 'Whoever cannot move has lost.',
    exercises: {
      edge: {
        ask: 'Shut the black man in!',
        note: 'Black cannot move: you win.',
        wrong: 'Black can still move. Follow the arrow.',
      },
      king: {
        ask: 'Quick, block this man with your king!',
        wrong: 'The black man would be crowned. Take its only square!',
      },
      both: {
        ask: 'Win in one move, without capturing.',
        wrong: 'Black can still move. Fill the square behind your man on 30.',
      },
      stuck: { ask: 'It is White’s turn. Who wins?', note: 'White is blocked, and has lost.' },
    },
  },
  draws: {
    title: 'Draws',
    rule: 'When the position repeats, or nothing moves on, nobody wins.',
    exercises: {
      repeat: {
        ask: 'Black is going round in circles. Follow the arrows!',
        note: 'The same position three times: a draw.',
        wrong: 'Follow the arrow, to get the same position again.',
      },
      duel: {
        ask: 'King against king, 5 moves each and no capture. Who wins?',
        note: 'One or two pieces against a king: a draw after 5 moves.',
      },
      three: {
        ask: 'Three kings against one. Guess: how many moves do you get to win?',
        note: 'After 16 moves each, it is a draw.',
      },
      idle: {
        ask: 'Only kings move, and nothing is taken. A draw after how many moves?',
        note: 'After 25 moves each with no capture and no man moved.',
      },
    },
  },
  manners: {
    title: 'Table manners',
    rule: 'Touch a piece and you must move it. And there is no huffing!',
    exercises: {
      touch: {
        ask: 'You have touched the ringed man, on 33. Your move!',
        note: 'Touch it, move it.',
        wrong: 'Touch it, move it: you must play the ringed man.',
      },
      adjust: {
        ask: 'To straighten a man, say “J’adoube”, then tap it.',
        note: 'That way you need not move it.',
        wrong: 'Too soon! Say “J’adoube” before you touch.',
      },
      lift: {
        ask: 'Jump the 2 men, tap them to lift them, then “I’m done”.',
        note: 'First you jump, then you lift.',
      },
      huff: {
        ask: 'Your opponent plays the arrow and forgets to capture. What may you do?',
        note: 'There is no huffing: you have the move replayed, or let it stand.',
      },
    },
  },
  mazette: {
    title: 'The coup de mazette',
    rule: 'Giving men away to take even more is called a combination.',
    exercises: {
      twoForOne: {
        ask: 'Give one man to take two!',
        note: 'A sacrifice can pay well.',
        wrong: 'That move does not win two men. Follow the arrow.',
      },
      bare: {
        ask: 'Give two men to take three. Follow the arrows!',
        note: 'That is the coup de mazette.',
        wrong: 'Not that one: the arrow lures a black man to the right square.',
      },
      opening: {
        ask: 'You are Black, and White has walked into the trap. Give 2, take 3!',
        note: 'That is the classic opening trap. Don’t fall for it yourself!',
        wrong: 'Not like that. Offer the man on 23 first, then the one on 17.',
      },
    },
  },
};
