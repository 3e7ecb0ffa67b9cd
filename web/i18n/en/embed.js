/** @type {typeof import('../fr/embed.js').default} */
export default {
  place: (line, column) => `Line ${line}, column ${column}.`,
  badAttribute: (name, value, allowed) =>
    `The ${name} attribute cannot be “${value}”. It takes: ${allowed}.`,
  needsMode: 'A diagram takes a FEN position. For a game, add mode="replay".',
  noMoves: 'There are no moves to show. Write them inside the tag, or name a PDN file in src.',
  unclosed: 'This tag is not closed, and hides what follows it. End it with </damier-board>.',
  badFen: (why) => `Bad FEN position: ${why}.`,
  fen: {
    turn: () => 'it begins with the side to move, W or B, as in W:W28:B23',
    lists: () => 'it needs a list of squares for each side, as in W:W28:B23',
    item: (text) => `“${text}” is not a square`,
    range: (square) => `there is no square ${square} (they run from 1 to 50)`,
    reversed: (range) => `the range ${range} runs backward`,
    twice: (square) => `square ${square} is given twice`,
    uncrowned: (square) => `a man on ${square} would already be a king (write K${square})`,
    crowded: () => 'one side has more than 20 pieces',
  },
  missingFile: (file, status) => `The file ${file} could not be loaded (HTTP ${status}).`,
  unreachableFile: (file) =>
    `The file ${file} cannot be reached. From another site it needs CORS, and connect-src must allow it.`,
  localFile: (file) =>
    `A page opened from disk cannot read ${file}: paste the game inside the tag.`,
  failures: {
    'wasm-forbidden':
      "This site’s content security policy forbids WebAssembly. Add 'wasm-unsafe-eval' to script-src.",
    'wasm-unsupported': 'This browser lacks WebAssembly, or has turned it off.',
    'load-failed':
      'Part of Damier could not be loaded. Check the connection, and that the embed folder is beside damier-embed.js.',
    'worker-failed':
      'The computer could not think. If this site has a content security policy, add “worker-src blob:”.',
  },
};
