export default {
  ready: 'Damier est prêt à jouer hors ligne.',
  updateReady: 'Une nouvelle version est prête. Votre partie sera conservée.',
  update: 'Mettre à jour',
};
