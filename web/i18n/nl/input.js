import { grammar } from '../grammar.js';

const { list, plural } = grammar('nl');

/** @type {typeof import('../fr/input.js').default} */
export default {
  selected: (square, targets) =>
    `Stuk ${square} gekozen. ${plural(targets.length, 'Bestemming', 'Bestemmingen')}: ${list(targets)}.`,
  hopped: (square, targets) => `Op ${square}. De slag gaat verder naar ${targets.join(' of ')}.`,
  cancelled: 'Stuk teruggezet.',
  whichCapture: 'Welke slag?',
  take: (squares) => `Sla ${list(squares)}`,
  howToChoose: 'Typ het nummer, of ga veld voor veld verder.',
  noLastMove: 'Er is geen zet om voor te lezen.',
  keysHint: 'Druk op H voor hulp.',
  keys: 'Met de pijltjes loop je over de velden; Q, E, Z en C, of 7, 9, 1 en 3, volgen de diagonalen. Enter kiest een stuk en daarna de bestemming; Escape zet het terug. N gaat naar het volgende speelbare stuk of de volgende bestemming. L leest de laatste zet voor, P de stand.',
  tableKeys:
    'Met de pijltjes loop je over de velden; Q, E, Z en C, of 7, 9, 1 en 3, volgen de diagonalen. Enter raakt een stuk aan, zet het neer, laat het los en neemt daarna de geslagen stukken weg. F beëindigt de beurt, J zegt ‘j’adoube’. L leest de laatste zet voor, P de stand.',
  adjusting: 'J’adoube: raak het stuk aan dat je recht wilt zetten.',
  hand: {
    touch: (square) => `Stuk ${square} in de hand.`,
    place: (square) => `Neergezet op ${square}, nog niet losgelaten.`,
    release: (square) => `Losgelaten op ${square}.`,
    lift: (square) => `Stuk ${square} weggenomen.`,
    restore: (square) => `Stuk ${square} teruggezet.`,
    adjust: (square) => `Stuk ${square} rechtgezet.`,
  },
};
