// The words of the lessons on kings and on whole games.
export default {
  crowning: {
    title: 'Aller à dame',
    rule: 'Un pion qui s’arrête sur la dernière rangée devient une dame.',
    exercises: {
      step: {
        ask: 'Va sur la dernière rangée !',
        note: 'On pose un deuxième pion dessus : c’est une dame.',
      },
      jump: { ask: 'Va à dame en prenant un pion.' },
      race: {
        ask: 'Va à dame sans te faire prendre !',
        wrong: 'Aïe ! Le pion noir garde ce chemin.',
      },
    },
  },
  passing: {
    title: 'Passer ne suffit pas',
    rule: 'Un pion qui ne fait que passer sur la dernière rangée reste un pion.',
    exercises: {
      through: {
        ask: 'Prends les 2 pions, et regarde bien le tien.',
        note: 'Il n’a fait que passer : c’est toujours un pion.',
      },
      passes: {
        ask: 'Après cette rafle, le pion devient-il une dame ?',
        note: 'Il ne s’arrête pas sur la dernière rangée.',
      },
      stops: {
        ask: 'Et après celle-ci, devient-il une dame ?',
        note: 'Sa rafle se termine sur la dernière rangée.',
      },
      choose: {
        ask: 'Choisis la rafle qui donne une dame.',
        wrong: 'Ce pion-là n’a fait que passer. Essaie l’autre !',
      },
    },
  },
  flying: {
    title: 'La dame vole',
    rule: 'La dame glisse en diagonale, en avant ou en arrière, aussi loin qu’elle veut.',
    exercises: {
      far: { ask: 'La dame va aussi loin qu’elle veut. Vole jusqu’à l’étoile !' },
      tour: { ask: 'Pose-toi sur chacune des 4 étoiles !' },
      back: { ask: 'La dame peut-elle reculer ainsi ?', note: 'La dame recule quand elle veut.' },
      over: {
        ask: 'Peut-elle passer par-dessus ton pion ?',
        note: 'On ne saute jamais ses propres pièces.',
      },
    },
  },
  kingCaptures: {
    title: 'La dame prend',
    rule: 'La dame prend de loin, et peut tourner après chaque saut pour prendre encore.',
    exercises: {
      afar: {
        ask: 'La dame prend de loin. Saute le pion noir !',
        note: 'Derrière lui, elle choisit sa case.',
      },
      turn: {
        ask: 'Saute, tourne, et saute encore !',
        note: 'Si elle peut continuer, elle doit le faire.',
      },
      sweep: { ask: 'Prends les 4 pions d’un coup !' },
      landing: {
        ask: 'Prends, et pose ta dame à l’abri.',
        note: 'Dans le coin, personne ne peut la sauter.',
        wrong: 'Aïe ! Un simple pion peut prendre une dame. Va plus loin.',
      },
    },
  },
  turkish: {
    title: 'Le coup turc',
    rule: 'Les pièces sautées restent là jusqu’à la fin de la rafle, et on ne les saute pas deux fois.',
    exercises: {
      barred: {
        ask: 'Suis la route. Les pions sautés ne partent qu’à la fin !',
        note: 'Le premier pion sauté barrait la route.',
      },
      twice: {
        ask: 'La dame pouvait-elle continuer ainsi ?',
        note: 'On ne saute pas deux fois le même pion.',
      },
      trap: {
        ask: 'Offre un pion à la dame noire : sa rafle finira mal !',
        note: 'Quatre pions donnés, partie gagnée : c’est le coup turc.',
        wrong: 'La dame s’en sort. Place un pion juste à côté d’elle.',
      },
    },
  },
  blocking: {
    title: 'Gagner en bloquant',
    rule: 'Celui qui ne peut plus jouer a perdu.',
    exercises: {
      edge: {
        ask: 'Enferme le pion noir !',
        note: 'Les Noirs ne peuvent plus jouer : tu as gagné.',
        wrong: 'Les Noirs peuvent encore jouer. Suis la flèche.',
      },
      king: {
        ask: 'Vite, bloque ce pion avec ta dame !',
        wrong: 'Le pion noir irait à dame. Occupe sa seule case !',
      },
      both: {
        ask: 'Gagne en un coup, sans rien prendre.',
        wrong: 'Les Noirs peuvent encore jouer. Ferme la case derrière ton pion 30.',
      },
      stuck: {
        ask: 'C’est aux Blancs de jouer. Qui gagne ?',
        note: 'Les Blancs sont bloqués : ils ont perdu.',
      },
    },
  },
  draws: {
    title: 'La partie nulle',
    rule: 'Quand la position se répète ou que rien n’avance, personne ne gagne.',
    exercises: {
      repeat: {
        ask: 'Les Noirs tournent en rond. Suis les flèches !',
        note: 'Trois fois la même position : partie nulle.',
        wrong: 'Suis la flèche, pour retrouver la même position.',
      },
      duel: {
        ask: 'Dame contre dame, 5 coups chacun sans prise. Qui gagne ?',
        note: 'Une ou deux pièces contre une dame : nulle après 5 coups.',
      },
      three: {
        ask: 'Trois dames contre une. Devine : combien de coups as-tu pour gagner ?',
        note: 'Après 16 coups chacun, c’est nulle.',
      },
      idle: {
        ask: 'Seules les dames bougent, sans prendre. Nulle après combien de coups ?',
        note: 'Après 25 coups chacun, sans prise ni coup de pion.',
      },
    },
  },
  manners: {
    title: 'Les bonnes manières',
    rule: 'Pièce touchée, pièce jouée. Et souffler n’est pas jouer !',
    exercises: {
      touch: {
        ask: 'Tu as touché le pion 33, qui est entouré. À toi de jouer !',
        note: 'Pièce touchée, pièce jouée.',
        wrong: 'Pièce touchée, pièce jouée : il faut jouer le pion entouré.',
      },
      adjust: {
        ask: 'Pour recentrer un pion, dis « J’adoube », puis touche-le.',
        note: 'Ainsi, tu n’as pas à le jouer.',
        wrong: 'Trop tôt ! Il faut dire « J’adoube » avant de toucher.',
      },
      lift: {
        ask: 'Saute les 2 pions, touche-les pour les enlever, puis « J’ai fini ».',
        note: 'D’abord on saute, ensuite on ramasse.',
      },
      huff: {
        ask: 'Ton adversaire joue la flèche et oublie de prendre. Que peux-tu faire ?',
        note: 'On ne souffle pas : tu fais rejouer le coup, ou tu le laisses.',
      },
    },
  },
  mazette: {
    title: 'Le coup de mazette',
    rule: 'Donner des pions pour en prendre davantage : c’est une combinaison.',
    exercises: {
      twoForOne: {
        ask: 'Donne un pion pour en prendre deux !',
        note: 'Un sacrifice peut rapporter gros.',
        wrong: 'Ce coup ne rapporte pas deux pions. Suis la flèche.',
      },
      bare: {
        ask: 'Donne deux pions pour en prendre trois. Suis les flèches !',
        note: 'Voilà le coup de mazette.',
        wrong: 'Pas celui-là : la flèche attire un pion noir au bon endroit.',
      },
      opening: {
        ask: 'Tu as les Noirs, et les Blancs sont tombés dans le piège. Donne 2, prends 3 !',
        note: 'C’est le grand piège du début de partie. Ne t’y laisse pas prendre !',
        wrong: 'Pas comme ça. Offre d’abord le pion 23, puis le 17.',
      },
    },
  },
};
