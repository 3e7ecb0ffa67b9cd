import { grammar } from '../grammar.js';

const { count } = grammar('en');

/** @type {typeof import('../fr/puzzles.js').default} */
export default {
  title: (total) => `${total} combinations to find`,
  pitch: 'White sacrifices, Black must capture… and it all comes down.',
  computed:
    'These positions are drawn from our engine’s games. The grades are computed, mainly from the length of the solution, the sacrifices, the number of pieces and the false trails.',
  grades: [
    { name: 'First steps', about: 'Two moves, a few men.' },
    { name: 'Easy', about: 'Two moves, on a fuller board.' },
    { name: 'Medium', about: 'Three moves, as a rule.' },
    { name: 'Hard', about: 'Four moves to foresee.' },
    { name: 'Club level', about: 'Four moves or more, well hidden.' },
  ],
  solvedCount: (solved, total) => `${solved} of ${total} solved`,
  solve: 'Solve',
  sheets: 'Sheets',
  sheet: (number) => `Sheet ${number}`,
  number: (number) => `No.\u00a0${number}`,
  allGrades: 'All grades',
  print: 'Print',
  answers: 'Answers',
  answersApart: 'The answers print on a page of their own.',
  tip: 'Give a little to take more.',
  solved: (given, taken) =>
    `Well done, you solved it! ${count(given, 'piece', 'pieces')} given, ${taken} taken.`,
  results: {
    solved: 'Solved at the first try',
    helped: 'Solved',
    seen: 'Solution seen',
  },
  next: 'Next',
  skip: 'Skip',
  again: 'Again',
  analyse: 'Analyse',
  unknown: 'That puzzle is not in the collection.',
};
