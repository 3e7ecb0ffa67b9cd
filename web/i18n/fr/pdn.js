export default {
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Ligne ${line}, colonne ${column}`,
  /** @type {Record<string, (text: string) => string>} */
  problems: {
    'not-pdn': () => 'Ce texte n’est ni une partie (PDN) ni une position (FEN).',
    'bad-fen': () => 'Cette position est impossible à lire.',
    'bad-move': (text) =>
      `« ${text} » n’est pas un coup : il faut deux cases de 1 à 50, comme 32-28.`,
    'illegal-move': (text) => `Le coup ${text} est impossible.`,
    'unexpected-text': (text) =>
      `« ${text} » n’est pas un coup. Un commentaire s’écrit entre accolades.`,
    'unclosed-comment': () => 'Ce commentaire n’est jamais refermé : il manque une accolade.',
    'nested-comment': () =>
      'Le commentaire est déjà refermé ici : il ne peut pas en contenir un autre.',
    'unclosed-variation': () => 'Cette variante n’est jamais refermée : il manque une parenthèse.',
    'too-deep': () => 'Il y a plus de 64 variantes l’une dans l’autre.',
    'too-long': () => 'La partie dépasse 5000 coups.',
    'too-many-problems': () =>
      'Cette partie a plus de cent anomalies ; les suivantes ne sont pas signalées.',
    'ambiguous-move': (text) => `${text} peut désigner plusieurs prises.`,
    'ignored-text': (text) =>
      `« ${text} » ne fait pas partie de la notation et a été laissé de côté.`,
    'bare-comment': (text) =>
      `« ${text} » n’est pas entre accolades ; ce texte a été lu comme un commentaire.`,
    'damaged-tag': () =>
      'Il manque un crochet ou un guillemet à cet en-tête ; il a été lu quand même.',
    'repeated-tag': () => 'Cet en-tête figure deux fois ; le premier est retenu.',
    'unknown-result': (text) =>
      `Le résultat ${text} n’est pas habituel : la partie est lue sans résultat.`,
    'result-conflict': (text) =>
      `Le résultat ${text} contredit celui donné plus haut, qui est retenu.`,
    'unmatched-bracket': () => 'Il manque l’autre parenthèse.',
    'bracketed-moves': () =>
      'Ces coups entre parenthèses ne remplacent pas le coup précédent : ils sont lus comme la suite de la partie.',
    'move-in-comment': () =>
      'Ce commentaire contient un coup et le début d’un autre commentaire : il manque peut-être une accolade.',
    'skipped-number': () => 'La numérotation fait un saut : il manque peut-être des coups.',
    'maybe-other-game': () =>
      'Un camp rouge et aucune case au-delà de 32 : il s’agit sans doute de dames anglaises, sur 64 cases.',
  },
  /** @type {(game: string) => string} */
  otherGame: (game) =>
    `Ceci est une partie ${game}. Damier ne lit que le jeu international, sur 100 cases.`,
  /** @type {Record<string, string>} */
  games: {
    '8x8': 'sur 64 cases',
    chess: 'd’échecs',
    english: 'de dames anglaises',
    italian: 'de dames italiennes',
    pool: 'de pool checkers',
    spanish: 'de dames espagnoles',
    russian: 'de dames russes',
    brazilian: 'de dames brésiliennes',
    canadian: 'de dames canadiennes',
    portuguese: 'de dames portugaises',
    czech: 'de dames tchèques',
    turkish: 'de dames turques',
    thai: 'de dames thaïlandaises',
    frisian: 'de dames frisonnes',
    spantsiretti: 'de dames Spantsiretti',
    unknown: 'd’un autre jeu',
  },
  /** @type {Record<string, string>} */
  refusals: {
    'no-piece': 'La case de départ est vide.',
    'not-your-piece': 'C’est à l’autre camp de jouer.',
    occupied: 'La case d’arrivée est occupée.',
    'not-diagonal': 'Il ne suit pas une diagonale.',
    'man-backward': 'Un pion ne recule que pour prendre.',
    'man-too-far': 'Un pion ne va pas si loin.',
    blocked: 'Une pièce barre le passage.',
    'capture-required': 'La prise est obligatoire.',
    'capture-more': 'Il faut prendre le plus de pièces.',
    'capture-incomplete': 'La rafle n’est pas finie.',
    'jumped-twice': 'On ne saute pas deux fois la même pièce.',
  },
  /** @type {(moves: string) => string} */
  legal: (moves) => `Coups possibles : ${moves}.`,
  noMove: 'La partie est déjà finie.',
  /** @type {(move: string, others: string) => string} */
  chosen: (move, others) => `${move} a été retenu, plutôt que ${others}.`,
};
