export default {
  title: 'Delen',
  form: 'In welke vorm?',
  forms: { link: 'Link', text: 'PDN', image: 'Plaatje', site: 'Website' },
  scope: 'Inhoud',
  scopes: { game: 'De hele partij, met commentaar', position: 'Alleen deze stand' },
  linkHint: 'Alles zit in de link: er gaat niets naar een server.',
  localLink:
    'Damier draait op deze computer, dus elders werkt deze link niet. Stuur liever de PDN of een plaatje.',
  longLink:
    'Deze link is lang en sommige berichtenapps breken hem af. Het PDN-bestand is veiliger.',
  altered:
    'Sommige tekens in je commentaar, zoals een sluitaccolade, passen niet in PDN. Ze zijn vervangen.',
  numbers: 'Nummers',
  grey: 'Zwart-wit',
  lastMove: 'Laatste zet',
  noPng: 'De browser kon de PNG niet maken. Het plaatje is er wel als SVG.',
  mode: 'Wat je bezoekers zien',
  modes: {
    diagram: 'Een diagram',
    replay: 'De partij, om na te spelen',
    puzzle: 'Een puzzel: vind het vervolg',
    play: 'Deze stand, om tegen de computer te spelen',
  },
  snippet: 'HTML-code',
  snippetHint: 'Plak deze code in je pagina. De eerste regel is maar één keer per pagina nodig.',
  localSnippet:
    'Plak deze code in je pagina en zet het bestand damier-embed.js en de map embed van Damier ernaast.',
  faults: {
    cut: 'Deze link is afgebroken: het einde ontbreekt. Kopieer hem helemaal of vraag hem opnieuw.',
    damaged: 'Deze link is beschadigd en de partij is onleesbaar. Vraag de link opnieuw.',
    newer:
      'Deze link komt van een nieuwere versie van Damier. Werk de pagina bij om hem te openen.',
    'too-large': 'De partij in deze link is te groot. Vraag liever om het PDN-bestand.',
    'bad-fen': 'De stand in deze link is onmogelijk.',
  },
};
