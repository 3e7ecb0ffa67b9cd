import { grammar } from '../grammar.js';

const { count } = grammar('nl');

/** @type {typeof import('../fr/puzzles.js').default} */
export default {
  title: (total) => `${total} combinaties om te vinden`,
  pitch: 'Wit offert, zwart moet slaan… en dan valt alles om.',
  computed:
    'Deze standen zijn ontleend aan partijen van ons programma. De niveaus zijn berekend, vooral uit de lengte van de oplossing, de offers, het aantal stukken en de dwaalsporen.',
  grades: [
    { name: 'Eerste stappen', about: 'Twee zetten, een paar schijven.' },
    { name: 'Makkelijk', about: 'Twee zetten, op een voller bord.' },
    { name: 'Gemiddeld', about: 'Meestal drie zetten.' },
    { name: 'Moeilijk', about: 'Vier zetten vooruitdenken.' },
    { name: 'Clubniveau', about: 'Vier zetten of meer, goed verstopt.' },
  ],
  solvedCount: (solved, total) => `${solved} van ${total} opgelost`,
  solve: 'Oplossen',
  sheets: 'Werkbladen',
  sheet: (number) => `Blad ${number}`,
  number: (number) => `Nr.\u00a0${number}`,
  allGrades: 'Alle niveaus',
  print: 'Afdrukken',
  answers: 'Oplossingen',
  answersApart: 'De oplossingen komen op een aparte pagina.',
  tip: 'Geef iets weg om meer te slaan.',
  solved: (given, taken) =>
    `Goed zo, opgelost! ${count(given, 'stuk', 'stukken')} gegeven, ${taken} geslagen.`,
  results: {
    solved: 'In één keer opgelost',
    helped: 'Opgelost',
    seen: 'Oplossing bekeken',
  },
  next: 'Volgende',
  skip: 'Overslaan',
  again: 'Opnieuw',
  analyse: 'Analyse',
  unknown: 'Die puzzel zit niet in de verzameling.',
};
