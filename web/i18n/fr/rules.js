export default {
  disputesTitle: 'Pour mettre tout le monde d’accord',
  disputes: {
    mustCapture: {
      question: 'Est-on obligé de prendre ?',
      verdict: 'Oui.',
      reason: 'Toujours, même si cela fait perdre.',
    },
    backward: {
      question: 'Un pion peut-il prendre en arrière ?',
      verdict: 'Oui.',
      reason: 'Et c’est tout aussi obligatoire.',
    },
    kingFirst: {
      question: 'La dame passe-t-elle avant le pion ?',
      verdict: 'Non.',
      reason: 'Seul compte le nombre de pièces prises.',
    },
    huffing: {
      question: 'Peut-on souffler un pion qui n’a pas pris ?',
      verdict: 'Non.',
      reason: 'On fait rejouer le coup, ou on le laisse.',
    },
    passing: {
      question: 'Devient-on dame en passant par la dernière rangée ?',
      verdict: 'Non.',
      reason: 'Il faut s’y arrêter.',
    },
  },
  title: 'Les règles du jeu de dames',
  invitation:
    'Chaque diagramme est un vrai damier : regardez l’exemple, ou essayez vos propres coups.',
  show: 'Montrer',
  reset: 'Remettre les pièces',
  practise: 'S’entraîner',
  rules: {
    board: {
      title: 'Le damier',
      text: [
        'On joue sur les 50 cases foncées d’un damier de 100 cases. Chaque joueur a un coin foncé à sa gauche, et 20 pions sur ses quatre premières rangées.',
        'Les Blancs commencent, puis on joue chacun son tour.',
      ],
    },
    man: {
      title: 'Le pion',
      text: [
        'Le pion avance d’une case en diagonale, vers une case libre. Il ne recule que pour prendre.',
      ],
    },
    capture: {
      title: 'La prise',
      text: [
        'Le pion prend une pièce adverse voisine en sautant par-dessus, si la case juste derrière est libre.',
        'Il prend en avant comme en arrière, et peut prendre une dame.',
      ],
    },
    compulsory: {
      title: 'La prise est obligatoire',
      text: [
        'Qui peut prendre doit prendre, même contre son intérêt. Tous les pièges du jeu viennent de là.',
      ],
    },
    rafle: {
      title: 'La rafle',
      text: [
        'Une pièce qui peut encore prendre après un saut doit continuer, en changeant de direction s’il le faut. Le tout ne fait qu’un coup.',
      ],
    },
    majority: {
      title: 'La prise majoritaire',
      text: [
        'Entre plusieurs prises, il faut jouer celle qui enlève le plus de pièces. À nombre égal, on choisit.',
        'La dame compte pour une pièce. Elle n’a aucune priorité, ni pour prendre, ni pour être prise.',
      ],
    },
    crowning: {
      title: 'Le passage à dame',
      text: [
        'Un pion qui termine son coup sur la dernière rangée devient dame : on le coiffe d’un second pion.',
        'S’il ne fait qu’y passer au cours d’une rafle, il reste pion.',
      ],
    },
    king: {
      title: 'La dame',
      text: [
        'La dame glisse sur une diagonale libre, en avant ou en arrière, aussi loin qu’elle veut.',
        'Elle prend à distance et se pose sur n’importe quelle case libre au-delà. Si l’une de ces cases lui permet de prendre encore, elle doit y passer.',
      ],
    },
    turkish: {
      title: 'Le coup turc',
      text: [
        'Les pièces prises ne sont enlevées qu’à la fin de la rafle. D’ici là, elles barrent la route, et on ne saute jamais deux fois la même.',
        'On peut en revanche repasser par une case vide.',
      ],
    },
    winning: {
      title: 'Le gain',
      text: [
        'On gagne quand l’adversaire n’a plus de pièces, ne peut plus jouer à son tour, ou abandonne.',
      ],
    },
    draws: {
      title: 'La partie nulle',
      text: [
        'La partie est nulle d’un commun accord, ou quand la même position se présente pour la troisième fois avec le même joueur au trait.',
        'Elle l’est aussi après 25 coups chacun sans prise ni mouvement de pion.',
        'Contre une dame seule, dès qu’on a soi-même une dame, on a 16 coups pour gagner avec trois pièces, et 5 coups avec une ou deux.',
      ],
    },
    table: {
      title: 'Autour d’un vrai damier',
      text: [
        'Pièce touchée, pièce jouée, si elle peut l’être. Pour recentrer une pièce, on dit d’abord « j’adoube ». Après une rafle, on enlève les pièces prises dans l’ordre, ou dans l’ordre inverse.',
        'Souffler n’est pas jouer : après une faute, l’adversaire fait rejouer le coup ou le laisse tel quel. Dès qu’il a répondu, il est trop tard pour réclamer.',
      ],
    },
    family: {
      title: 'Pour finir en famille',
      text: [
        'Ces deux fins ne sont pas officielles. Il faut l’accord des deux joueurs, et qu’il n’y ait rien à prendre.',
        'Déclarer la nulle : chacun a trois pièces au plus, dont une dame, et plus personne n’attrape personne.',
        'S’arrêter et compter : celui qui a pris le plus de pièces gagne.',
      ],
    },
  },
  source:
    'D’après les règles de la Fédération mondiale du jeu de dames (FMJD, annexe 1, édition de 2015).',
};
