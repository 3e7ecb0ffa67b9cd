import { grammar } from '../grammar.js';

const { count, number } = grammar('nl');

export default {
  title: 'Partijen openen',
  choose: 'Kies een bestand',
  drop: 'of sleep een PDN-bestand hierheen',
  private: 'Er wordt niets verstuurd: alles wordt op dit apparaat gelezen.',
  paste: 'Of plak een partij of een stand (FEN)',
  read: 'Openen',
  pasted: 'Geplakte tekst',
  /** @type {(files: number) => string} */
  files: (files) => `${number(files)} bestanden`,
  nothing: 'Er valt niets te lezen: plak een partij of kies een bestand.',
  /** @type {Record<'empty' | 'unreadable' | 'tooLarge', (name: string) => string>} */
  failures: {
    empty: (name) => `“${name}” is leeg.`,
    unreadable: (name) => `“${name}” kon niet worden geopend.`,
    tooLarge: (name) => `“${name}” is te groot om helemaal te lezen.`,
  },
  reading: 'Bezig met lezen',
  writing: 'Bestand wordt gemaakt',
  stop: 'Stoppen',
  stopped: 'Het lezen is voor het einde gestopt.',
  /** @type {(games: number) => string} */
  total: (games) => count(games, 'partij', 'partijen'),
  /** @type {(games: number) => string} */
  found: (games) => count(games, 'partij gevonden', 'partijen gevonden'),
  search: 'Zoek een speler, toernooi of datum',
  searchHint: 'Speler, toernooi, datum…',
  /** @type {(games: number) => string} */
  toCheck: (games) => `${number(games)} na te kijken`,
  showMore: 'Meer tonen',
  other: 'Iets anders openen',
  /** @type {(index: number) => string} */
  game: (index) => `Partij ${index}`,
  position: 'Stand',
  /** @type {(moves: number) => string} */
  moves: (moves) => count(moves, 'zet', 'zetten'),
  severities: {
    error: 'Fout',
    warning: 'Opmerking',
  },
  /** @type {(notes: number) => string} */
  remarks: (notes) => `${count(notes, 'opmerking', 'opmerkingen')} over de tekst`,
  problems: 'Problemen in de tekst',
  kept: 'De zetten ervoor zijn bewaard.',
  correct: 'Tekst verbeteren',
  list: 'Lijst',
  previous: 'Vorige partij',
  next: 'Volgende partij',
  /** @type {(index: number, games: number) => string} */
  rank: (index, games) => `${number(index)} van ${number(games)}`,
  review: 'Nabespreking',
  analyse: 'Analyseren',
  flip: 'Draaien',
  details: 'Gegevens',
  share: 'Delen',
  changed: 'Enkele tekens of kopregels die PDN niet toelaat zijn aangepast.',
  /** @type {(games: number) => string} */
  incomplete: (games) =>
    `In deze PDN ontbreekt wat in ${count(games, 'partij', 'partijen')} niet te lezen was.`,
};
