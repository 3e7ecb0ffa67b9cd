export default {
  title: 'Share',
  form: 'In which form?',
  forms: { link: 'Link', text: 'PDN', image: 'Picture', site: 'Website' },
  scope: 'Content',
  scopes: { game: 'The whole game, with its notes', position: 'This position alone' },
  linkHint: 'Everything is in the link: nothing is sent to a server.',
  localLink:
    'Damier is running on this computer, so this link will not open elsewhere. Send the PDN or a picture instead.',
  longLink: 'This link is long, and some messaging apps will cut it. The PDN file is safer.',
  altered:
    'PDN cannot hold some characters of your notes, such as a closing brace: they are replaced.',
  numbers: 'Numbers',
  grey: 'Black and white',
  lastMove: 'Last move',
  noPng: 'The browser could not make the PNG. The picture is still available as SVG.',
  mode: 'What your visitors will see',
  modes: {
    diagram: 'A diagram',
    replay: 'The game, to step through',
    puzzle: 'A puzzle: find the moves that follow',
    play: 'This position, to play against the computer',
  },
  snippet: 'HTML code',
  snippetHint: 'Paste this code into your page. The first line is needed only once a page.',
  localSnippet:
    'Paste this code into your page, and put Damier’s damier-embed.js file and embed folder beside it.',
  faults: {
    cut: 'This link has been cut short. Copy the whole of it, or ask for it to be sent again.',
    damaged: 'This link is damaged and its game cannot be read. Ask for it to be sent again.',
    newer: 'This link comes from a newer version of Damier. Update the page to open it.',
    'too-large': 'The game in this link is too large. Ask for its PDN file instead.',
    'bad-fen': 'The position in this link is impossible.',
  },
};
