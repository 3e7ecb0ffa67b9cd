/** @type {typeof import('../fr/offline.js').default} */
export default {
  ready: 'Damier is ready to play offline.',
  updateReady: 'A new version is ready.',
  update: 'Update',
};
