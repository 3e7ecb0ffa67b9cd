export default {
  game: 'Partie',
  puzzle: 'Problème',
  findTheMove: 'Trouvez le meilleur coup.',
  thinking: 'L’ordinateur réfléchit…',
  undo: 'Annuler',
  hint: 'Conseil',
  retry: 'Réessayer',
  newGame: 'Rejouer',
};
