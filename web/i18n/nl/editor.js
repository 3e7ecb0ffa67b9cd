/** @type {typeof import('../fr/editor.js').default} */
export default {
  palette: 'Stuk om neer te zetten',
  pieces: { w: 'Witte schijf', W: 'Witte dam', b: 'Zwarte schijf', B: 'Zwarte dam' },
  eraser: 'Gum',
  placed: (piece, square) => `${piece} op ${square}.`,
  emptied: (square) => `Veld ${square} is leeg.`,
  turn: 'Wie is aan zet?',
  turns: { white: 'Wit aan zet', black: 'Zwart aan zet' },
  kingLetter: 'D',
  examples: { white: '31-35 38 D46', black: '16-20 13 D5' },
  help: 'Kies een stuk en daarna de velden. Of typ hun nummers, met een D voor een dam.',
  empty: 'Het bord is leeg. Zet stukken neer of typ hun velden: 31-35 38 D46.',
  absent: {
    white: 'Wit heeft geen stukken; er is er minstens één nodig.',
    black: 'Zwart heeft geen stukken; er is er minstens één nodig.',
  },
  blocked: {
    white: 'Wit is aan zet, maar staat vast: de partij zou al uit zijn.',
    black: 'Zwart is aan zet, maar staat vast: de partij zou al uit zijn.',
  },
  notASquare: (text) => `‘${text}’ is geen veld. Schrijf bijvoorbeeld 31-35 38 D46.`,
  tools: { clear: 'Leeg', start: 'Beginstand', undo: 'Terug', flip: 'Draaien', share: 'Delen' },
  play: 'Spelen',
  analysis: 'Analyseren',
};
