import { grammar } from '../grammar.js';

const { count } = grammar('nl');

/** @param {number} amount */
const pieces = (amount) => (amount === 1 ? 'een stuk' : `${amount} stukken`);

/** @type {typeof import('../fr/review.js').default} */
export default {
  noGame: 'Kies een partij om na te kijken.',
  progress: 'Voortgang van het nakijken',
  status: {
    running: 'De computer bestudeert de partij…',
    stopped: 'Het nakijken is gestopt.',
    failed: 'De computer kon niet rekenen. De partij is bewaard.',
  },
  resume: 'Doorgaan',
  graph: 'Waardering in de loop van de partij',
  found: (amount) =>
    amount ? `${count(amount, 'zet', 'zetten')} om te bekijken` : 'Geen fouten gevonden',
  grades: { blunder: 'Blunder', mistake: 'Fout', inaccuracy: 'Onnauwkeurig' },
  tally: { blunder: 'Blunders', mistake: 'Fouten', inaccuracy: 'Onnauwkeurig' },
  previous: 'Vorige fout',
  next: 'Volgende fout',
  sides: { white: 'Wit', black: 'Zwart' },
  gain: (amount) => (amount > 0 ? pieces(amount) : 'een dam'),
  allowed: (who, gain, combination) =>
    `${who} kan ${combination ? 'met een combinatie ' : ''}${gain} winnen.`,
  missed: (move, gain, combination) =>
    `Gemiste ${combination ? 'combinatie' : 'kans'}: ${move} won ${gain}.`,
  weakens: 'Deze zet verslechtert de stand.',
  better: (move) => `Beter was ${move}.`,
  show: { combination: 'Combinatie', loss: 'Het vervolg', better: 'Betere zet' },
  tools: { flip: 'Draaien', analyse: 'Analyseren', share: 'Delen' },
  story: {
    title: 'Wat gebeurde er?',
    start: 'We gaan een stukje terug en kijken vertraagd mee.',
    begins: (who, move) => `Hier begint het. ${who} speelt ${move}.`,
    offers: (who, amount) => `${who} geeft ${pieces(amount)} weg. Het is een valstrik!`,
    mustTake: (who) => `${who} moet slaan: dat is verplicht.`,
    takesAndOffers: (who, amount) => `${who} slaat ${pieces(amount)}, en er komt nog meer.`,
    takes: (who, amount) => `${who} slaat ${pieces(amount)}${amount > 1 ? ' in één keer' : ''}.`,
    total: (lost, won) =>
      `In totaal ${count(lost, 'stuk', 'stukken')} verloren${won ? ` en ${won} geslagen` : ''}.`,
    advice: (move) => `Beter was ${move}, zoals de pijl laat zien.`,
    back: 'Verder spelen',
    again: 'Nog eens',
    avoid: 'Wat dan wel?',
    review: 'Alles nakijken',
  },
};
