/** @type {typeof import('../fr/common.js').default} */
export default {
  cancel: 'Annuleren',
  close: 'Sluiten',
  retry: 'Opnieuw proberen',
  copy: 'Kopiëren',
  download: 'Downloaden',
  remove: 'Verwijderen',
  white: 'Wit',
  black: 'Zwart',
  numbers: 'Veldnummers',
  sound: 'Geluid',
  copied: 'Gekopieerd naar het klembord.',
  copyByHand: 'De browser weigert te kopiëren. Hier is de tekst, om zelf te kopiëren.',
  navigation: 'Hoofdmenu',
  loadFailed:
    'Deze pagina kon niet worden geladen. Controleer de verbinding; er is niets verloren.',
  needsWebAssembly:
    'Damier heeft WebAssembly nodig. In deze browser ontbreekt het of staat het uit.',
  sections: {
    play: 'Spelen',
    learn: 'Leren',
    puzzle: 'Puzzels',
    games: 'Partijen',
    analyse: 'Analyse',
    settings: 'Opties',
  },
  screens: {
    play: 'Spelen',
    lessons: 'Lessen',
    rules: 'Spelregels',
    puzzles: 'Puzzels',
    history: 'Mijn partijen',
    games: 'Bestand openen',
    analysis: 'Analyse',
    review: 'Nakijken',
    editor: 'Opzetten',
    settings: 'Opties',
  },
  storage: {
    full: 'De opslag van de browser is vol: wat je nu doet, wordt niet meer bewaard. Exporteer en verwijder oude partijen om ruimte te maken.',
    forbidden:
      'Deze browser staat bewaren niet toe: je kunt spelen, maar exporteer je partijen voordat je de pagina sluit.',
    damaged: 'Bewaarde gegevens zijn beschadigd en konden niet worden gelezen. Ze blijven bewaard.',
    newer:
      'Bewaarde gegevens komen van een nieuwere versie van Damier. Ze blijven intact: werk de pagina bij om ze terug te zien.',
  },
};
