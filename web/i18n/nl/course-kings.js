/** @type {typeof import('../fr/course-kings.js').default} */
export default {
  crowning: {
    title: 'Dam halen',
    rule: 'Een schijf die op de laatste rij stopt, wordt een dam.',
    exercises: {
      step: {
        ask: 'Ga naar de laatste rij!',
        note: 'Er komt een tweede schijf op: nu is het een dam.',
      },
      jump: { ask: 'Haal dam door een schijf te slaan.' },
      race: {
        ask: 'Haal dam zonder geslagen te worden!',
        wrong: 'Au! De zwarte schijf bewaakt die weg.',
      },
    },
  },
  passing: {
    title: 'Langskomen telt niet',
    rule: 'Een schijf die alleen langs de laatste rij komt, blijft een schijf.',
    exercises: {
      through: {
        ask: 'Sla de 2 schijven en let goed op de jouwe.',
        note: 'Hij kwam alleen langs: het blijft een schijf.',
      },
      passes: {
        ask: 'Is de schijf na deze slag een dam?',
        note: 'Hij stopt niet op de laatste rij.',
      },
      stops: {
        ask: 'En is hij na deze slag een dam?',
        note: 'Zijn slag eindigt op de laatste rij.',
      },
      choose: {
        ask: 'Kies de slag waarmee je dam haalt.',
        wrong: 'Die schijf kwam alleen langs. Probeer de andere!',
      },
    },
  },
  flying: {
    title: 'De dam vliegt',
    rule: 'Een dam gaat schuin vooruit of achteruit, zo ver als hij wil.',
    exercises: {
      far: { ask: 'Een dam gaat zo ver als hij wil. Vlieg naar de ster!' },
      tour: { ask: 'Land op alle 4 de sterren!' },
      back: { ask: 'Mag de dam zo terug?', note: 'Een dam mag altijd achteruit.' },
      over: {
        ask: 'Mag hij over je eigen schijf heen?',
        note: 'Je springt nooit over je eigen stukken.',
      },
    },
  },
  kingCaptures: {
    title: 'De dam slaat',
    rule: 'Een dam slaat van ver, en mag na elke sprong de hoek om om verder te slaan.',
    exercises: {
      afar: {
        ask: 'Een dam slaat van ver. Spring over de zwarte schijf!',
        note: 'Erachter kiest de dam zelf zijn veld.',
      },
      turn: {
        ask: 'Spring, ga de hoek om en spring nog eens!',
        note: 'Als hij verder kan slaan, moet dat.',
      },
      sweep: { ask: 'Sla alle 4 de schijven in één zet!' },
      landing: {
        ask: 'Sla, en zet je dam op een veilig veld.',
        note: 'In de hoek kan niemand eroverheen.',
        wrong: 'Au! Een gewone schijf kan een dam slaan. Ga verder door.',
      },
    },
  },
  turkish: {
    title: 'De Turkse slag',
    rule: 'Geslagen stukken blijven staan tot de slag af is, en je springt er geen tweede keer over.',
    exercises: {
      barred: {
        ask: 'Volg de route. Geslagen schijven gaan er pas aan het eind af!',
        note: 'De eerste geslagen schijf stond in de weg.',
      },
      twice: {
        ask: 'Had de dam zo verder gemogen?',
        note: 'Je springt nooit twee keer over dezelfde schijf.',
      },
      trap: {
        ask: 'Geef de zwarte dam een schijf: zijn slag loopt slecht af!',
        note: 'Vier schijven gegeven en toch gewonnen: dat is de Turkse slag.',
        wrong: 'De dam ontsnapt. Zet een schijf vlak naast hem.',
      },
    },
  },
  blocking: {
    title: 'Winnen door vastzetten',
    rule: 'Wie niet meer kan zetten, verliest.',
    exercises: {
      edge: {
        ask: 'Sluit de zwarte schijf op!',
        note: 'Zwart kan niet meer zetten: jij wint.',
        wrong: 'Zwart kan nog zetten. Volg de pijl.',
      },
      king: {
        ask: 'Snel, zet deze schijf vast met je dam!',
        wrong: 'De zwarte schijf zou dam halen. Bezet zijn enige veld!',
      },
      both: {
        ask: 'Win in één zet, zonder te slaan.',
        wrong: 'Zwart kan nog zetten. Vul het veld achter je schijf op 30.',
      },
      stuck: { ask: 'Wit is aan zet. Wie wint?', note: 'Wit staat vast en heeft verloren.' },
    },
  },
  draws: {
    title: 'Remise',
    rule: 'Als de stand zich herhaalt of er niets opschiet, wint niemand.',
    exercises: {
      repeat: {
        ask: 'Zwart draait in een kringetje. Volg de pijlen!',
        note: 'Drie keer dezelfde stand: remise.',
        wrong: 'Volg de pijl, dan komt dezelfde stand terug.',
      },
      duel: {
        ask: 'Dam tegen dam, ieder 5 zetten zonder slag. Wie wint?',
        note: 'Eén of twee stukken tegen een dam: remise na 5 zetten.',
      },
      three: {
        ask: 'Drie dammen tegen één. Raad eens: hoeveel zetten krijg je om te winnen?',
        note: 'Na ieder 16 zetten is het remise.',
      },
      idle: {
        ask: 'Alleen dammen zetten, zonder te slaan. Remise na hoeveel zetten?',
        note: 'Na ieder 25 zetten zonder slag of schijfzet.',
      },
    },
  },
  manners: {
    title: 'Aan het echte bord',
    rule: 'Aanraken is zetten. En blazen bestaat niet!',
    exercises: {
      touch: {
        ask: 'Je hebt de omcirkelde schijf op 33 aangeraakt. Doe je zet!',
        note: 'Aanraken is zetten.',
        wrong: 'Aanraken is zetten: je moet de omcirkelde schijf spelen.',
      },
      adjust: {
        ask: 'Wil je een schijf rechtzetten? Zeg ‘J’adoube’ en tik erop.',
        note: 'Zo hoef je er niet mee te zetten.',
        wrong: 'Te vroeg! Zeg ‘J’adoube’ vóór je iets aanraakt.',
      },
      lift: {
        ask: 'Spring over de 2 schijven, tik erop om ze te pakken, en dan ‘Klaar’.',
        note: 'Eerst springen, dan pakken.',
      },
      huff: {
        ask: 'Je tegenstander speelt de pijl en vergeet te slaan. Wat mag je doen?',
        note: 'Blazen mag niet: je laat de zet overdoen, of je laat hem staan.',
      },
    },
  },
  mazette: {
    title: 'De Haarlemmer',
    rule: 'Schijven geven om er meer terug te slaan: dat is een combinatie.',
    exercises: {
      twoForOne: {
        ask: 'Geef één schijf en sla er twee!',
        note: 'Een offer kan veel opleveren.',
        wrong: 'Die zet levert geen twee schijven op. Volg de pijl.',
      },
      bare: {
        ask: 'Geef twee schijven en sla er drie. Volg de pijlen!',
        note: 'Dat is de Haarlemmer.',
        wrong: 'Niet die: de pijl lokt een zwarte schijf naar het goede veld.',
      },
      opening: {
        ask: 'Jij hebt zwart, en wit is in de val gelopen. Geef er 2, sla er 3!',
        note: 'Dat is de bekendste val in de opening. Trap er zelf niet in!',
        wrong: 'Zo niet. Geef eerst de schijf op 23, dan die op 17.',
      },
    },
  },
};
