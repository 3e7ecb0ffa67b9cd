/** @type {typeof import('../fr/course-men.js').default} */
export default {
  setup: {
    title: 'Het bord en het doel',
    rule: 'Ieder twintig schijven, op de donkere velden. Wit begint.',
    exercises: {
      corner: {
        ask: 'Zet een schijf in de donkere hoek, linksonder.',
        note: 'Die donkere hoek ligt altijd links van je.',
        wrong: 'Niet daar: zoek de hoek, helemaal linksonder.',
      },
      army: {
        ask: 'Je mist 3 schijven. Zet ze op hun plek!',
        note: 'Ieder heeft 20 schijven, op vier rijen.',
        wrong: 'De twee middelste rijen blijven leeg.',
      },
      first: {
        ask: 'Wit begint. Tik op een schijf en dan op het veld waar hij heen gaat.',
        note: 'Daarna speel je om de beurt.',
      },
      aim: {
        ask: 'Het doel: alle schijven van de ander slaan. Spring over de laatste!',
        note: 'Zwart heeft niets meer: jij wint.',
      },
    },
  },
  moving: {
    title: 'Zetten',
    rule: 'Een schijf gaat één veld schuin vooruit.',
    exercises: {
      step: { ask: 'Een schijf gaat schuin vooruit. Ga naar de ster!' },
      walk: { ask: 'Eén veld tegelijk. Pak de 3 sterren!' },
      pair: { ask: 'Twee schijven, twee sterren. Nu jij!' },
      back: {
        ask: 'Mag deze schijf een stap terug?',
        note: 'Een schijf doet nooit een stap terug.',
      },
    },
  },
  capturing: {
    title: 'Slaan',
    rule: 'Om te slaan spring je over de schijf naast je, naar het lege veld erachter.',
    exercises: {
      jump: {
        ask: 'Spring over de zwarte schijf om hem te slaan.',
        note: 'De geslagen schijf gaat van het bord.',
      },
      free: {
        ask: 'Er is maar één zwarte schijf te slaan. Sla hem!',
        note: 'Het veld erachter moet leeg zijn.',
      },
      two: {
        ask: 'Mag je in één sprong over deze twee schijven?',
        note: 'Twee schijven achter elkaar dekken elkaar.',
      },
      safe: {
        ask: 'Doe een zet zonder geslagen te worden!',
        note: 'Je schijf staat veilig.',
        wrong: 'Au! Daar springt de zwarte schijf over de jouwe.',
      },
    },
  },
  backward: {
    title: 'Achteruit slaan',
    rule: 'Een schijf slaat vooruit én achteruit.',
    exercises: {
      behind: { ask: 'Om te slaan mag een schijf achteruit. Probeer maar!' },
      find: { ask: 'Zoek de slag!', note: 'Kijk altijd achter je.' },
      may: { ask: 'Mag deze zet?', note: 'Om te slaan mag je achteruit.' },
      beware: {
        ask: 'Zwart slaat ook achteruit. Zet zonder geslagen te worden!',
        wrong: 'Au! De zwarte schijf slaat je achteruit.',
      },
    },
  },
  compulsory: {
    title: 'Slaan is verplicht',
    rule: 'Als je kunt slaan, moet je slaan.',
    exercises: {
      refuse: { ask: 'Je kunt slaan. Mag je toch de pijl spelen?', note: 'Slaan is verplicht.' },
      exchange: {
        ask: 'Er mag maar één zet. Welke?',
        note: 'Zwart slaat terug: één om één heet een ruil.',
      },
      gift: {
        ask: 'Zwart moet ook slaan. Geef een schijf en sla terug!',
        note: 'Zwart mocht niet weigeren.',
        wrong: 'Volg de pijl: dan kun je terugslaan.',
      },
    },
  },
  rafle: {
    title: 'De meerslag',
    rule: 'Zolang je schijf kan slaan, gaat hij door: dat is een meerslag.',
    exercises: {
      double: {
        ask: 'Spring, en spring nog eens!',
        note: 'Twee schijven in één zet: een meerslag.',
      },
      zigzag: { ask: 'Onderweg mag je de hoek om. Sla 4 schijven!' },
      halfway: { ask: 'Mag je na één sprong stoppen?', note: 'Een slag maak je helemaal af.' },
      round: { ask: 'Ga helemaal rond en sla ze allemaal!', note: 'Je staat weer waar je begon.' },
    },
  },
  majority: {
    title: 'Meerslag gaat voor',
    rule: 'Van twee slagen moet je die met de meeste stukken kiezen.',
    exercises: {
      two: { ask: 'Eén schijf of twee? Je moet er zo veel mogelijk slaan.' },
      fewer: {
        ask: 'Deze slag pakt 2 schijven. Mag dat?',
        note: 'Aan de andere kant kun je er 3 slaan.',
      },
      three: { ask: 'Speel de grootste slag!' },
      equal: {
        ask: 'Twee links, twee rechts: kies maar!',
        note: 'Bij evenveel stukken mag je kiezen.',
      },
    },
  },
  kingOrMan: {
    title: 'Dam of schijf?',
    rule: 'Bij het slaan telt een dam voor één stuk, net als een schijf.',
    exercises: {
      first: {
        ask: 'Het stuk met de kroon is een dam. Mag je die slaan in plaats van de 2 schijven?',
        note: 'Alleen het aantal telt: 2 schijven gaan voor 1 dam.',
      },
      may: {
        ask: 'Eén dam of één schijf. Mag je de schijf slaan?',
        note: 'Aan elke kant één stuk: je mag kiezen.',
      },
      equal: {
        ask: 'Je mag kiezen. Sla het sterkste stuk!',
        wrong: 'Dat mag, maar de dam is veel sterker dan een schijf!',
      },
      taker: { ask: 'Je dam of je schijf: wie moet slaan?', note: 'De dam heeft geen voorrang.' },
    },
  },
};
