/** @typedef {(text: string) => string} About */

export default {
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Ligne ${line}, colonne ${column}.`,
  /** @type {(name: string, value: string, allowed: string) => string} */
  badAttribute: (name, value, allowed) =>
    `L’attribut ${name} ne peut pas valoir « ${value} ». Valeurs possibles : ${allowed}.`,
  needsMode: 'Un diagramme attend une position FEN. Pour une partie, ajoutez mode="replay".',
  noMoves:
    'Aucun coup à montrer. Écrivez les coups dans la balise, ou nommez un fichier PDN dans src.',
  unclosed: 'Cette balise n’est pas fermée et cache la suite. Terminez-la par </damier-board>.',
  /** @type {About} */
  badFen: (why) => `Position FEN incorrecte : ${why}.`,
  /** @type {Record<import('../../board/fen.js').FenFault, About>} */
  fen: {
    turn: () => 'elle commence par le trait, W ou B, comme dans W:W28:B23',
    lists: () => 'il faut une liste de cases pour chaque camp, comme dans W:W28:B23',
    item: (text) => `« ${text} » n’est pas une case`,
    range: (square) => `la case ${square} n’existe pas (de 1 à 50)`,
    reversed: (range) => `la suite ${range} est à l’envers`,
    twice: (square) => `la case ${square} est donnée deux fois`,
    uncrowned: (square) => `un pion en ${square} serait déjà dame (écrivez K${square})`,
    crowded: () => 'un camp a plus de 20 pièces',
  },
  /** @type {(file: string, status: number) => string} */
  missingFile: (file, status) => `Le fichier ${file} n’a pas pu être chargé (HTTP ${status}).`,
  /** @type {About} */
  unreachableFile: (file) =>
    `Le fichier ${file} est inaccessible. S’il vient d’un autre site, il faut CORS, et que connect-src l’autorise.`,
  /** @type {About} */
  localFile: (file) =>
    `Une page ouverte depuis le disque ne peut pas lire ${file} : collez la partie dans la balise.`,
  failures: {
    'wasm-forbidden':
      "La politique de sécurité de ce site interdit WebAssembly. Ajoutez 'wasm-unsafe-eval' à script-src.",
    'wasm-unsupported': 'Ce navigateur n’a pas WebAssembly, ou l’a désactivé.',
    'load-failed':
      'Une partie de Damier n’a pas pu être chargée. Vérifiez la connexion, et que le dossier embed est à côté de damier-embed.js.',
    'worker-failed':
      'L’ordinateur n’a pas pu réfléchir. Si ce site a une politique de sécurité, ajoutez-lui “worker-src blob:”.',
  },
};
