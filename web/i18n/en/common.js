/** @type {typeof import('../fr/common.js').default} */
export default {
  cancel: 'Cancel',
  close: 'Close',
  retry: 'Try again',
  copy: 'Copy',
  download: 'Download',
  remove: 'Delete',
  white: 'White',
  black: 'Black',
  copied: 'Copied to the clipboard.',
  copyByHand: 'The browser refuses to copy. Here is the text, to copy yourself.',
  navigation: 'Main navigation',
  loadFailed: 'This page could not be loaded. Check the connection; nothing is lost.',
  needsWebAssembly: 'Damier needs WebAssembly, which this browser lacks or has turned off.',
  sections: {
    play: 'Play',
    learn: 'Learn',
    puzzle: 'Puzzles',
    games: 'Games',
    analyse: 'Analyse',
    settings: 'Settings',
  },
  screens: {
    play: 'Play',
    lessons: 'Lessons',
    rules: 'Rules',
    puzzles: 'Puzzles',
    history: 'My games',
    games: 'Open a file',
    analysis: 'Analysis',
    review: 'Review',
    editor: 'Editor',
    settings: 'Settings',
  },
  storage: {
    full: 'The browser’s storage is full: what you do now is no longer saved. Export and delete old games to make room.',
    forbidden:
      'This browser forbids saving: you can play, but export your games before you close the page.',
    damaged: 'A saved record is damaged and could not be read. It is kept as it is.',
    newer:
      'A saved record comes from a newer version of Damier. It is left intact: update the page to get it back.',
  },
};
