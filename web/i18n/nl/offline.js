/** @type {typeof import('../fr/offline.js').default} */
export default {
  ready: 'Damier is klaar om offline te spelen.',
  updateReady: 'Er staat een nieuwe versie klaar. Je partij blijft bewaard.',
  update: 'Bijwerken',
};
