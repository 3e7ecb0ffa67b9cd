import { grammar } from '../grammar.js';

const { list, plural } = grammar('nl');

/** @type {typeof import('../fr/lessons.js').default} */
export default {
  welcome: 'Leer al spelend',
  pitch: (total) => `${total} lessen van één minuut, van je eerste stap tot je eerste zetje.`,
  graduated: 'Goed zo, je kent alle regels!',
  lessonsDone: (done, total) => `${done} van de ${total} lessen af`,
  exercisesDone: (done, total) => `${done} van de ${total} oefeningen af`,
  chapters: {
    basics: 'Eerste stappen',
    captures: 'Grote slagen',
    kings: 'De dam',
    games: 'Zoals op de club',
  },
  lesson: (number) => `Les ${number}`,
  exercise: (number, done) => (done ? `Oefening ${number}, af` : `Oefening ${number}`),
  start: 'Beginnen',
  next: 'Verder',
  nextLesson: 'Volgende les',
  allLessons: 'Alle lessen',
  playGame: 'Speel een partij',
  solvePuzzles: 'Puzzels',
  hint: 'Hint',
  adjust: 'J’adoube',
  endTurn: 'Klaar',
  choices: {
    yes: 'Ja',
    no: 'Nee',
    white: 'Wit',
    black: 'Zwart',
    draw: 'Niemand',
    huff: 'De schijf blazen',
    replay: 'Laten overdoen',
  },
  cheers: ['Goed zo!', 'Heel goed!', 'Super!', 'Dat is het!', 'Prima!'],
  goOn: 'Ja, ga door!',
  notSo: 'Helaas!',
  finished: 'Les af!',
  hints: {
    piece: (square) => `Kijk naar het stuk op ${square}.`,
    move: (from, to) => `Speel van ${from} naar ${to}.`,
    square: (square) => `Tik op veld ${square}.`,
  },
  stars: (squares) => `${plural(squares.length, 'Ster', 'Sterren')} op ${list(squares)}.`,
  arrow: (squares) => `De pijl: ${squares.join(', dan ')}.`,
  starMissed: 'Zo mis je een ster: een schijf kan niet terug. Probeer een andere weg.',
  occupied: 'Hier staat al een schijf. Zoek een leeg veld.',
  placed: (square) => `Schijf op ${square} gezet.`,
  faults: {
    'touched-other-piece': 'Je raakte een stuk aan en speelde toen een ander.',
    'irregular-move':
      'Daar kan deze schijf niet heen. Spring één voor één over de zwarte schijven.',
    'capture-missed': 'Slaan is verplicht: spring over beide zwarte schijven.',
    'capture-short': 'De slag is nog niet af: je kunt nog een schijf slaan.',
    'removed-own': 'Oeps, dat was je eigen schijf! Pak alleen de geslagen schijven.',
    'removed-unjumped': 'Over die schijf ben je niet gesprongen: die blijft staan.',
    'left-on-board': 'Je bent een schijf vergeten! Tik op elke geslagen schijf om hem te pakken.',
    'removed-out-of-order': 'Pak de schijven in de volgorde waarin je ze sloeg.',
  },
};
