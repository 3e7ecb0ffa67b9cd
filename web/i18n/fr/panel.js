export default {
  game: 'Partie',
  puzzle: 'Problème',
  findTheMove: 'Trouvez le meilleur coup.',
  thinking: 'L’ordinateur réfléchit…',
  undo: 'Reprendre',
  hint: 'Indice',
  retry: 'Réessayer',
  newGame: 'Rejouer',
};
