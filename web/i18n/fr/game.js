import { grammar } from '../grammar.js';

const { count } = grammar('fr');

/** @typedef {(square: number) => string} AboutSquare */
/** @typedef {(amount: number, which: string) => string} AboutCapture */
/** @typedef {(text: string) => string} About */

export default {
  /** @type {(king: boolean, square: number) => string} */
  piece: (king, square) => `${king ? 'la dame' : 'le pion'} ${square}`,
  /** @type {(items: readonly (string | number)[]) => string} */
  either: (items) => new Intl.ListFormat('fr', { type: 'disjunction' }).format(items.map(String)),

  /** @type {AboutCapture} */
  captureRequired: (amount, movers) =>
    `La prise est obligatoire : ${movers} doit prendre${amount > 1 ? ` ${amount} pièces` : ''}.`,
  /** @type {AboutCapture} */
  captureMore: (amount, movers) => `Il faut prendre le plus de pièces : ${amount} avec ${movers}.`,
  /** @type {AboutCapture} */
  captureIncomplete: (amount, ends) =>
    `La rafle n’est pas finie : il faut prendre ${amount} pièces, jusqu’en ${ends}.`,
  /** @type {AboutSquare} */
  noPiece: (square) => `Il n’y a pas de pièce en ${square}.`,
  /** @type {About} */
  notYours: (turn) => `Cette pièce est à l’adversaire. ${turn}.`,
  occupied: 'Cette case est déjà occupée.',
  jumpOver: 'Pour prendre une pièce, on saute par-dessus, jusqu’à une case libre.',
  stuck: 'Cette pièce est bloquée : elle n’a nulle part où aller.',
  lightSquare: 'On ne joue que sur les cases foncées, en diagonale.',
  wrongWay: {
    'not-diagonal': 'Les pièces se déplacent en diagonale.',
    'man-backward': 'Un pion ne recule pas, sauf pour prendre.',
    'man-too-far': 'Un pion avance d’une seule case, ou saute une pièce voisine pour la prendre.',
    blocked: 'Le passage est fermé : on ne saute ni ses propres pièces, ni deux pièces à la fois.',
    'jumped-twice':
      'On ne saute pas deux fois la même pièce : elle reste en place jusqu’à la fin de la rafle.',
  },
  /** @type {About} */
  ambiguous: (texts) => `Plusieurs prises sont possibles. Précisez : ${texts}.`,
  notAMove: 'Tapez la case de départ puis celle d’arrivée, de 1 à 50 : 32-28 ou 32 28.',
  /** @type {AboutSquare} */
  touchMove: (square) => `Pièce touchée, pièce jouée : il faut jouer la pièce ${square}.`,
  notYourTurn: 'Ce n’est pas à vous de jouer.',
  tooLong:
    'Cette partie est trop longue pour recevoir un coup de plus. Terminez-la, ou commencez-en une autre.',
  gameIsOver: 'La partie est terminée.',

  /** @type {About} */
  mustTakeBackward: (movers) =>
    `Un pion prend aussi en arrière, et c’est obligatoire : ${movers} doit prendre.`,
  tookBackward: 'Eh oui : un pion peut prendre en arrière.',
  /** @type {AboutSquare} */
  notCrowned: (square) =>
    `Le pion n’a fait que passer en ${square} : pour devenir dame, il doit s’arrêter sur la dernière rangée.`,
  /** @type {About} */
  hint: (text) => `Essayez ${text}.`,
  undone: 'Coup annulé.',
  redone: 'Coup rétabli.',
  engineFailed:
    'L’ordinateur n’a pas pu réfléchir. La partie est conservée : vous pouvez réessayer.',

  players: { white: 'Les Blancs', black: 'Les Noirs' },
  wins: { white: 'Les Blancs gagnent', black: 'Les Noirs gagnent' },
  drawn: 'Partie nulle',
  /** @type {Record<'no-pieces' | 'blocked' | 'resigned' | 'time' | 'counted', About>} */
  losses: {
    'no-pieces': (loser) => `${loser} n’ont plus de pièces.`,
    blocked: (loser) => `${loser} sont bloqués : ils ne peuvent plus jouer.`,
    resigned: (loser) => `${loser} ont abandonné.`,
    time: (loser) => `${loser} ont dépassé leur temps.`,
    counted: (loser) => `On s’arrête et on compte. ${loser} ont pris moins de pièces.`,
  },
  draws: {
    repetition: 'La même position est revenue trois fois.',
    'endgame-5': 'Cinq coups chacun sans gain, à une ou deux pièces contre une dame.',
    'endgame-16': 'Seize coups chacun sans gain, à trois pièces contre une dame.',
    'king-moves': 'Vingt-cinq coups chacun sans prise ni mouvement de pion.',
    agreed: 'Les deux joueurs sont d’accord.',
    declared: 'Nulle déclarée : il reste trop peu de pièces pour forcer le gain.',
    counted: 'On s’arrête et on compte. Chacun a pris autant de pièces.',
  },
  /** @type {(moves: number) => string} */
  drawIn: (moves) => `Nulle dans ${count(moves, 'coup', 'coups')}`,

  moves: 'Coups joués',
  noMoves: 'Les coups s’afficheront ici.',
  newPosition: 'Position',
  field: {
    label: 'Votre coup, par exemple 32-28',
    placeholder: 'Coup : 32-28',
    enter: 'Jouer ce coup',
    last: 'Lire le dernier coup',
    position: 'Lire la position',
  },
};
