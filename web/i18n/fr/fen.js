/** @typedef {(square: number) => string} AboutSquare */

export default {
  'no-turn': 'Une position FEN commence par le trait : W pour les Blancs, B pour les Noirs.',
  'side-missing': 'Il manque la liste des pièces d’un des deux camps.',
  'side-twice': 'La liste des pièces d’un camp est donnée deux fois.',
  'unexpected-text': 'Ce texte n’est pas une position FEN, comme W:W31,32,K46:B18,19.',
  /** @type {AboutSquare} */
  'square-out-of-range': (square) => `La case ${square} n’existe pas : elles vont de 1 à 50.`,
  /** @type {AboutSquare} */
  'square-twice': (square) => `La case ${square} est donnée deux fois.`,
  'reversed-range': 'Une suite de cases va de la plus petite à la plus grande, comme 31-35.',
  /** @type {AboutSquare} */
  'man-on-crowning-row': (square) =>
    `Un pion ne peut pas rester en ${square} : sur la dernière rangée, il devient dame.`,
  'too-many-pieces': 'Un camp ne peut pas avoir plus de 20 pièces.',
};
