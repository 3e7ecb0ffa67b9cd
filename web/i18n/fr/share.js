export default {
  title: 'Partager',
  form: 'Sous quelle forme ?',
  forms: { link: 'Lien', text: 'PDN', image: 'Image', site: 'Site web' },
  scope: 'Contenu',
  scopes: { game: 'Toute la partie, avec ses notes', position: 'Cette position seule' },
  linkHint: 'Tout tient dans le lien : rien n’est envoyé à un serveur.',
  localLink:
    'Damier tourne sur cet ordinateur : ce lien ne s’ouvrira pas ailleurs. Envoyez plutôt le PDN ou une image.',
  longLink: 'Ce lien est long et certaines messageries le couperont. Le fichier PDN est plus sûr.',
  altered:
    'Le format PDN n’accepte pas certains caractères de vos notes, comme l’accolade fermante : ils sont remplacés.',
  numbers: 'Numéros',
  grey: 'Noir et blanc',
  lastMove: 'Dernier coup',
  noPng: 'Le navigateur n’a pas pu produire le PNG. L’image reste disponible en SVG.',
  mode: 'Ce que verront vos visiteurs',
  modes: {
    diagram: 'Un diagramme',
    replay: 'La partie à rejouer',
    puzzle: 'Un problème : trouver la suite',
    play: 'Cette position, à jouer contre l’ordinateur',
  },
  snippet: 'Code HTML',
  snippetHint: 'Collez ce code dans votre page. La première ligne ne sert qu’une fois par page.',
  localSnippet:
    'Collez ce code dans votre page, et déposez à côté d’elle le fichier damier-embed.js et le dossier embed de Damier.',
  faults: {
    cut: 'Ce lien a été coupé : il en manque la fin. Copiez-le en entier, ou demandez qu’on vous le renvoie.',
    damaged: 'Ce lien est abîmé et sa partie est illisible. Demandez qu’on vous le renvoie.',
    newer:
      'Ce lien vient d’une version plus récente de Damier. Mettez la page à jour pour l’ouvrir.',
    'too-large': 'La partie de ce lien est trop volumineuse. Demandez plutôt son fichier PDN.',
    'bad-fen': 'La position de ce lien est impossible.',
  },
};
