import { grammar } from '../grammar.js';

const { count, number } = grammar('fr');

export default {
  title: 'Ouvrir des parties',
  choose: 'Choisir un fichier',
  drop: 'ou déposez ici un fichier PDN',
  private: 'Rien n’est envoyé : tout est lu sur cet appareil.',
  paste: 'Ou collez une partie ou une position (FEN)',
  read: 'Ouvrir',
  pasted: 'Texte collé',
  /** @type {(files: number) => string} */
  files: (files) => `${number(files)} fichiers`,
  nothing: 'Il n’y a rien à lire : collez une partie ou choisissez un fichier.',
  /** @type {Record<'empty' | 'unreadable' | 'tooLarge', (name: string) => string>} */
  failures: {
    empty: (name) => `« ${name} » est vide.`,
    unreadable: (name) => `« ${name} » n’a pas pu être ouvert.`,
    tooLarge: (name) => `« ${name} » est trop gros pour être lu en entier.`,
  },
  reading: 'Lecture en cours',
  writing: 'Préparation du fichier',
  stop: 'Arrêter',
  stopped: 'La lecture a été arrêtée avant la fin.',
  /** @type {(games: number) => string} */
  total: (games) => count(games, 'partie', 'parties'),
  /** @type {(games: number) => string} */
  found: (games) => count(games, 'partie trouvée', 'parties trouvées'),
  search: 'Chercher un joueur, un tournoi, une date',
  searchHint: 'Joueur, tournoi, date…',
  /** @type {(games: number) => string} */
  toCheck: (games) => `${number(games)} à vérifier`,
  showMore: 'Voir la suite',
  other: 'Ouvrir autre chose',
  /** @type {(index: number) => string} */
  game: (index) => `Partie ${index}`,
  position: 'Position',
  /** @type {(moves: number) => string} */
  moves: (moves) => count(moves, 'coup', 'coups'),
  severities: {
    error: 'Erreur',
    warning: 'Remarque',
  },
  /** @type {(notes: number) => string} */
  remarks: (notes) => `${count(notes, 'remarque', 'remarques')} sur le texte`,
  problems: 'Anomalies du texte',
  kept: 'Les coups qui précèdent sont conservés.',
  correct: 'Corriger le texte',
  list: 'Liste',
  previous: 'Partie précédente',
  next: 'Partie suivante',
  /** @type {(index: number, games: number) => string} */
  rank: (index, games) => `${number(index)} sur ${number(games)}`,
  review: 'Bilan',
  analyse: 'Analyser',
  flip: 'Retourner',
  details: 'Détails',
  share: 'Partager',
  changed: 'Quelques caractères ou en-têtes que le format PDN n’admet pas ont été modifiés.',
  /** @type {(games: number) => string} */
  incomplete: (games) =>
    `Il manque dans ce PDN ce qui n’a pas pu être lu dans ${count(games, 'partie', 'parties')}.`,
};
