import { grammar } from '../grammar.js';

const { count } = grammar('nl');

/** @type {typeof import('../fr/game.js').default} */
export default {
  piece: (king, square) => `${king ? 'dam' : 'schijf'} ${square}`,
  either: (items) => new Intl.ListFormat('nl', { type: 'disjunction' }).format(items.map(String)),

  captureRequired: (amount, movers) =>
    `Slaan is verplicht: ${movers} moet${amount > 1 ? ` ${amount} stukken` : ''} slaan.`,
  captureMore: (amount, movers) => `Meerslag gaat voor: sla ${amount} stukken met ${movers}.`,
  captureIncomplete: (amount, ends) =>
    `De slag is nog niet af: je moet ${amount} stukken slaan, tot op ${ends}.`,
  noPiece: (square) => `Op ${square} staat geen stuk.`,
  notYours: (turn) => `Dat stuk is van de tegenstander. ${turn}.`,
  occupied: 'Dat veld is al bezet.',
  jumpOver: 'Om een stuk te slaan spring je eroverheen, naar een leeg veld.',
  stuck: 'Dit stuk staat vast: het kan nergens heen.',
  lightSquare: 'Je speelt alleen op de donkere velden, en altijd schuin.',
  wrongWay: {
    'not-diagonal': 'Stukken gaan altijd schuin.',
    'man-backward': 'Een schijf mag niet achteruit, behalve om te slaan.',
    'man-too-far': 'Een schijf gaat één veld vooruit, of slaat een stuk dat ernaast staat.',
    blocked:
      'De weg is versperd: je springt niet over eigen stukken of over twee stukken tegelijk.',
    'jumped-twice':
      'Je mag niet twee keer over hetzelfde stuk: het blijft staan tot de slag af is.',
  },
  ambiguous: (texts) => `Er past meer dan één slag. Typ ${texts}.`,
  notAMove: 'Typ het beginveld en het eindveld, van 1 tot 50: 32-28 of 32 28.',
  touchMove: (square) => `Aanraken is zetten: je moet met stuk ${square} spelen.`,
  notYourTurn: 'Je bent niet aan zet.',
  tooLong: 'Deze partij is te lang voor nog een zet. Beëindig haar of begin een nieuwe.',
  gameIsOver: 'De partij is afgelopen.',

  mustTakeBackward: (movers) =>
    `Een schijf slaat ook achteruit, en dat is verplicht: ${movers} moet slaan.`,
  tookBackward: 'Ja, een schijf mag achteruit slaan.',
  notCrowned: (square) =>
    `De schijf kwam alleen langs ${square}: om dam te halen moet hij op de laatste rij blijven staan.`,
  hint: (text) => `Probeer ${text}.`,
  undone: 'Zet teruggenomen.',
  redone: 'Zet opnieuw gespeeld.',
  engineFailed:
    'De computer kon niet nadenken. De partij blijft bewaard: je kunt het opnieuw proberen.',

  players: { white: 'Wit', black: 'Zwart' },
  wins: { white: 'Wit wint', black: 'Zwart wint' },
  drawn: 'Remise',
  losses: {
    'no-pieces': (loser) => `${loser} heeft geen stukken meer.`,
    blocked: (loser) => `${loser} staat vast en kan niet meer zetten.`,
    resigned: (loser) => `${loser} heeft opgegeven.`,
    time: (loser) => `${loser} is door de tijd gegaan.`,
    counted: (loser) => `Stoppen en tellen. ${loser} heeft minder stukken geslagen.`,
  },
  draws: {
    repetition: 'Dezelfde stand is drie keer voorgekomen.',
    'endgame-5': 'Ieder vijf zetten zonder winst, met één of twee stukken tegen een dam.',
    'endgame-16': 'Ieder zestien zetten zonder winst, met drie stukken tegen een dam.',
    'king-moves': 'Ieder vijfentwintig zetten zonder slag of schijfzet.',
    agreed: 'Beide spelers zijn het eens.',
    declared: 'Remise verklaard: er zijn te weinig stukken over om winst af te dwingen.',
    counted: 'Stoppen en tellen. Beide spelers hebben evenveel stukken geslagen.',
  },
  drawIn: (moves) => `Remise over ${count(moves, 'zet', 'zetten')}`,

  moves: 'Gespeelde zetten',
  noMoves: 'Hier komen de zetten te staan.',
  newPosition: 'Stand',
  field: {
    label: 'Jouw zet, bijvoorbeeld 32-28',
    placeholder: 'Zet: 32-28',
    enter: 'Speel deze zet',
    last: 'Lees de laatste zet voor',
    position: 'Lees de stand voor',
  },
};
