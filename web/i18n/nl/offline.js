/** @type {typeof import('../fr/offline.js').default} */
export default {
  ready: 'Damier is klaar om offline te spelen.',
  updateReady: 'Nieuwe versie beschikbaar.',
  update: 'Bijwerken',
};
