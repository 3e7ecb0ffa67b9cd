/** @type {typeof import('../fr/panel.js').default} */
export default {
  game: 'Partij',
  puzzle: 'Puzzel',
  findTheMove: 'Zoek de beste zet.',
  thinking: 'De computer denkt na…',
  undo: 'Terug',
  hint: 'Tip',
  retry: 'Opnieuw',
  newGame: 'Nieuwe partij',
};
