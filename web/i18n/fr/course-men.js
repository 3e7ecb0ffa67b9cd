// The words of the lessons on men and their captures.
export default {
  setup: {
    title: 'Le damier et le but',
    rule: 'Vingt pions chacun, sur les cases foncées. Les Blancs commencent.',
    exercises: {
      corner: {
        ask: 'Pose un pion dans le coin foncé, en bas à gauche.',
        note: 'Ce coin foncé est toujours à ta gauche.',
        wrong: 'Pas là : cherche le coin, tout en bas à gauche.',
      },
      army: {
        ask: 'Il te manque 3 pions. Pose-les !',
        note: 'Chacun a 20 pions, sur quatre rangées.',
        wrong: 'Les deux rangées du milieu restent vides.',
      },
      first: {
        ask: 'Les Blancs commencent. Touche un pion, puis sa case d’arrivée.',
        note: 'Ensuite, on joue chacun son tour.',
      },
      aim: {
        ask: 'Le but : prendre tous les pions adverses. Saute le dernier !',
        note: 'Les Noirs n’ont plus rien : tu as gagné.',
      },
    },
  },
  moving: {
    title: 'Avancer',
    rule: 'Le pion avance d’une case, en diagonale.',
    exercises: {
      step: { ask: 'Le pion avance en diagonale. Va sur l’étoile !' },
      walk: { ask: 'Une case à la fois. Ramasse les 3 étoiles !' },
      pair: { ask: 'Deux pions, deux étoiles. À toi !' },
      back: { ask: 'Ce pion peut-il reculer ?', note: 'Un pion ne fait jamais un pas en arrière.' },
    },
  },
  capturing: {
    title: 'Prendre',
    rule: 'Pour prendre, saute par-dessus un pion voisin, jusqu’à la case vide derrière lui.',
    exercises: {
      jump: {
        ask: 'Saute par-dessus le pion noir pour le prendre.',
        note: 'Le pion pris quitte le damier.',
      },
      free: {
        ask: 'Un seul pion noir peut être pris. Prends-le !',
        note: 'Il faut une case vide juste derrière.',
      },
      two: {
        ask: 'Peut-on sauter ces deux pions d’un seul bond ?',
        note: 'Deux pions collés se protègent.',
      },
      safe: {
        ask: 'Avance sans te faire prendre !',
        note: 'Ton pion est à l’abri.',
        wrong: 'Aïe ! Là, le pion noir saute par-dessus le tien.',
      },
    },
  },
  backward: {
    title: 'Prendre en arrière',
    rule: 'Le pion prend en avant comme en arrière.',
    exercises: {
      behind: { ask: 'Pour prendre, le pion peut reculer. Essaie !' },
      find: { ask: 'Trouve la prise !', note: 'Regarde toujours derrière toi.' },
      may: { ask: 'Ce coup est-il permis ?', note: 'On a le droit de reculer pour prendre.' },
      beware: {
        ask: 'Les Noirs aussi prennent en arrière. Avance sans te faire prendre !',
        wrong: 'Aïe ! Le pion noir te prend en arrière.',
      },
    },
  },
  compulsory: {
    title: 'La prise obligatoire',
    rule: 'Si tu peux prendre, tu dois prendre.',
    exercises: {
      refuse: {
        ask: 'Tu peux prendre. As-tu le droit de jouer la flèche à la place ?',
        note: 'La prise est obligatoire.',
      },
      exchange: {
        ask: 'Un seul coup est permis. Lequel ?',
        note: 'Les Noirs reprennent : un pion contre un, c’est un pionnage.',
      },
      gift: {
        ask: 'Les Noirs aussi doivent prendre. Offre un pion, puis reprends !',
        note: 'Les Noirs ne pouvaient pas refuser.',
        wrong: 'Suis la flèche : de là, tu pourras reprendre.',
      },
    },
  },
  rafle: {
    title: 'La rafle',
    rule: 'Tant que ton pion peut sauter, il continue : c’est une rafle.',
    exercises: {
      double: {
        ask: 'Saute, puis saute encore !',
        note: 'Deux pions d’un coup : c’est une rafle.',
      },
      zigzag: { ask: 'On peut tourner en chemin. Prends 4 pions !' },
      halfway: {
        ask: 'As-tu le droit de t’arrêter après un seul saut ?',
        note: 'Une rafle se joue jusqu’au bout.',
      },
      round: {
        ask: 'Fais le tour et prends-les tous !',
        note: 'Te revoilà sur ta case de départ.',
      },
    },
  },
  majority: {
    title: 'La prise majoritaire',
    rule: 'Entre deux prises, il faut choisir celle qui prend le plus de pièces.',
    exercises: {
      two: { ask: 'Un pion ou deux ? Il faut en prendre le plus possible.' },
      fewer: {
        ask: 'Cette rafle prend 2 pions. Est-elle permise ?',
        note: 'De l’autre côté, il y en a 3 à prendre.',
      },
      three: { ask: 'Joue la plus grande rafle !' },
      equal: {
        ask: 'Deux à gauche, deux à droite : choisis !',
        note: 'À égalité, tu prends où tu veux.',
      },
    },
  },
  kingOrMan: {
    title: 'Dame ou pion ?',
    rule: 'Dans une prise, la dame compte pour une pièce, comme un pion.',
    exercises: {
      first: {
        ask: 'La pièce couronnée est une dame. Peux-tu la prendre, plutôt que les 2 pions ?',
        note: 'Seul le nombre compte : 2 pions passent avant 1 dame.',
      },
      may: {
        ask: 'Une dame ou un pion. As-tu le droit de prendre le pion ?',
        note: 'Une pièce de chaque côté : tu as le choix.',
      },
      equal: {
        ask: 'Tu as le choix. Prends la pièce la plus forte !',
        wrong: 'C’est permis, mais la dame est bien plus forte qu’un pion !',
      },
      taker: {
        ask: 'Ta dame ou ton pion : qui doit prendre ?',
        note: 'La dame n’a pas la priorité.',
      },
    },
  },
};
