export default {
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Regel ${line}, kolom ${column}`,
  /** @type {Record<string, (text: string) => string>} */
  problems: {
    'not-pdn': () => 'Deze tekst is geen partij (PDN) en geen stand (FEN).',
    'bad-fen': () => 'Deze stand is niet te lezen.',
    'bad-move': (text) =>
      `“${text}” is geen zet: die bestaat uit twee velden van 1 tot 50, zoals 32-28.`,
    'illegal-move': (text) => `De zet ${text} kan niet.`,
    'unexpected-text': (text) => `“${text}” is geen zet. Commentaar staat tussen accolades.`,
    'unclosed-comment': () => 'Dit commentaar wordt niet gesloten: er ontbreekt een accolade.',
    'nested-comment': () =>
      'Het commentaar is hier al gesloten: er kan geen ander commentaar in staan.',
    'unclosed-variation': () => 'Deze variant wordt niet gesloten: er ontbreekt een haakje.',
    'too-deep': () => 'Er staan meer dan 64 varianten in elkaar.',
    'too-long': () => 'De partij is langer dan 5000 zetten.',
    'too-many-problems': () =>
      'Deze partij heeft meer dan honderd problemen; de rest wordt niet gemeld.',
    'ambiguous-move': (text) => `${text} kan meer dan één slag betekenen.`,
    'ignored-text': (text) => `“${text}” hoort niet bij de notatie en is weggelaten.`,
    'bare-comment': (text) => `“${text}” staat niet tussen accolades en is als commentaar gelezen.`,
    'damaged-tag': () =>
      'Bij deze kopregel ontbreekt een haak of aanhalingsteken; hij is toch gelezen.',
    'repeated-tag': () => 'Deze kopregel staat er twee keer; de eerste geldt.',
    'unknown-result': (text) =>
      `${text} is geen gewone uitslag: de partij is zonder uitslag gelezen.`,
    'result-conflict': (text) =>
      `De uitslag ${text} wijkt af van de eerder genoemde; die blijft gelden.`,
    'unmatched-bracket': () => 'Het andere haakje ontbreekt.',
    'bracketed-moves': () =>
      'Deze zetten tussen haakjes vervangen de vorige zet niet: ze zijn als gespeeld gelezen.',
    'move-in-comment': () =>
      'Dit commentaar bevat een zet en het begin van ander commentaar: misschien ontbreekt er een accolade.',
    'skipped-number': () => 'De nummering verspringt: misschien ontbreken er zetten.',
    'maybe-other-game': () =>
      'Een rode speler en geen veld boven 32: dit is waarschijnlijk checkers, op 64 velden.',
  },
  /** @type {(game: string) => string} */
  otherGame: (game) =>
    `Dit is een partij ${game}. Damier leest alleen internationaal dammen, op 100 velden.`,
  /** @type {Record<string, string>} */
  games: {
    '8x8': 'op 64 velden',
    chess: 'schaak',
    english: 'checkers',
    italian: 'Italiaans dammen',
    pool: 'pool checkers',
    spanish: 'Spaans dammen',
    russian: 'Russisch dammen',
    brazilian: 'Braziliaans dammen',
    canadian: 'Canadees dammen',
    portuguese: 'Portugees dammen',
    czech: 'Tsjechisch dammen',
    turkish: 'Turks dammen',
    thai: 'Thais dammen',
    frisian: 'Fries dammen',
    spantsiretti: 'Spantsiretti',
    unknown: 'van een ander spel',
  },
  /** @type {Record<string, string>} */
  refusals: {
    'no-piece': 'Het beginveld is leeg.',
    'not-your-piece': 'De andere kleur is aan zet.',
    occupied: 'Het eindveld is bezet.',
    'not-diagonal': 'Hij volgt geen diagonaal.',
    'man-backward': 'Een schijf gaat alleen achteruit om te slaan.',
    'man-too-far': 'Zo ver kan een schijf niet.',
    blocked: 'Er staat een stuk in de weg.',
    'capture-required': 'Slaan is verplicht.',
    'capture-more': 'Meerslag gaat voor.',
    'capture-incomplete': 'De slag is nog niet af.',
    'jumped-twice': 'Een stuk mag niet twee keer geslagen worden.',
  },
  /** @type {(moves: string) => string} */
  legal: (moves) => `Mogelijke zetten: ${moves}.`,
  noMove: 'De partij is al afgelopen.',
  /** @type {(move: string, others: string) => string} */
  chosen: (move, others) => `Gelezen is ${move}, en niet ${others}.`,
};
