/** @type {typeof import('../fr/embed.js').default} */
export default {
  place: (line, column) => `Regel ${line}, kolom ${column}.`,
  badAttribute: (name, value, allowed) =>
    `Het attribuut ${name} kan niet ‘${value}’ zijn. Mogelijke waarden: ${allowed}.`,
  needsMode: 'Een diagram verwacht een FEN-stand. Voeg voor een partij mode="replay" toe.',
  noMoves: 'Er zijn geen zetten. Schrijf ze binnen de tag, of noem een PDN-bestand in src.',
  unclosed: 'Deze tag is niet gesloten en verbergt wat erna komt. Sluit hem met </damier-board>.',
  badFen: (why) => `Ongeldige FEN-stand: ${why}.`,
  fen: {
    turn: () => 'hij begint met wie aan zet is, W of B, zoals in W:W28:B23',
    lists: () => 'elke kleur heeft een lijst velden nodig, zoals in W:W28:B23',
    item: (text) => `‘${text}’ is geen veld`,
    range: (square) => `veld ${square} bestaat niet (1 tot en met 50)`,
    reversed: (range) => `de reeks ${range} loopt achteruit`,
    twice: (square) => `veld ${square} staat er twee keer`,
    uncrowned: (square) => `een schijf op ${square} zou al dam zijn (schrijf K${square})`,
    crowded: () => 'een kleur heeft meer dan 20 stukken',
  },
  missingFile: (file, status) => `Het bestand ${file} kon niet worden geladen (HTTP ${status}).`,
  unreachableFile: (file) =>
    `Het bestand ${file} is onbereikbaar. Vanaf een andere site is CORS nodig, en connect-src moet het toestaan.`,
  localFile: (file) =>
    `Een pagina die van schijf is geopend kan ${file} niet lezen: plak de partij in de tag.`,
  failures: {
    'wasm-forbidden':
      "Het beveiligingsbeleid van deze site verbiedt WebAssembly. Voeg 'wasm-unsafe-eval' toe aan script-src.",
    'wasm-unsupported': 'In deze browser ontbreekt WebAssembly, of het staat uit.',
    'load-failed':
      'Een deel van Damier kon niet worden geladen. Controleer de verbinding, en of de map embed naast damier-embed.js staat.',
    'worker-failed':
      'De computer kon niet nadenken. Heeft deze site een beveiligingsbeleid, voeg dan ‘worker-src blob:’ toe.',
  },
};
