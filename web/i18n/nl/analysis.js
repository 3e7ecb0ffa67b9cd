import { grammar } from '../grammar.js';

const { count } = grammar('nl');

/** @type {typeof import('../fr/analysis.js').default} */
export default {
  evaluation: (score) => `Waardering voor wit: ${score}`,
  winIn: (moves) => `winst in ${moves}`,
  engine: {
    title: 'Computer',
    off: 'Uit',
    lines: (amount) => count(amount, 'variant', 'varianten'),
    depth: (plies) => `Diepte ${plies}`,
    noLine: 'Geen variant',
    addLine: 'Deze variant toevoegen',
    failed: 'De computer kon niet rekenen. Je analyse is bewaard.',
  },
  notes: {
    onGame: 'Commentaar bij de partij',
    on: (move) => `Commentaar bij ${move}`,
    before: (move) => `Commentaar vóór ${move}`,
    verdict: 'Oordeel over de zet',
    noVerdict: 'Teken',
  },
  tools: {
    promote: 'Omhoog',
    remove: 'Wissen',
    undo: 'Terug',
    flip: 'Draaien',
    share: 'Delen',
    more: 'Meer',
  },
  promoted: 'De variant staat nu een niveau hoger.',
  removed: (move) => `${move} en het vervolg zijn gewist.`,
  undone: 'Wijziging ongedaan gemaakt.',
  tooLarge:
    'Deze analyse kan hier niet verder groeien: de zettenreeks is te lang of de varianten gaan te diep.',
  menu: {
    review: 'De partij nakijken',
    play: 'Vanuit deze stand spelen',
    editor: 'Deze stand bewerken',
    details: 'Spelers en uitslag',
    new: 'Nieuwe analyse',
    saved: 'Mijn analyses',
    import: 'Een partij openen of plakken',
  },
  details: {
    tags: { White: 'Wit', Black: 'Zwart', Event: 'Wedstrijd', Site: 'Plaats', Date: 'Datum' },
    result: 'Uitslag',
    unfinished: 'Niet uitgespeeld',
    save: 'Opslaan',
  },
  saved: {
    hint: 'Een analyse wordt in deze browser bewaard zodra je er iets aan verandert.',
    untitled: 'Stand',
    remove: (title) => `${title} verwijderen`,
    confirm: 'Deze analyse verwijderen?',
  },
};
