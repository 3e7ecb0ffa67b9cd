export default {
  ready: 'Damier est prêt à jouer hors ligne.',
  updateReady: 'Nouvelle version disponible.',
  update: 'Mettre à jour',
};
