/** @type {typeof import('../fr/rules.js').default} */
export default {
  disputesTitle: 'Wie heeft er gelijk?',
  disputes: {
    mustCapture: {
      question: 'Moet ik slaan?',
      verdict: 'Ja.',
      reason: 'Altijd, ook als je erdoor verliest.',
    },
    backward: {
      question: 'Mag een schijf achteruit slaan?',
      verdict: 'Ja.',
      reason: 'En dat is net zo verplicht.',
    },
    kingFirst: {
      question: 'Gaat damslag voor?',
      verdict: 'Nee.',
      reason: 'Alleen het aantal geslagen stukken telt.',
    },
    huffing: {
      question: 'Mag je een schijf blazen die niet sloeg?',
      verdict: 'Nee.',
      reason: 'Je laat de zet overdoen, of je laat hem staan.',
    },
    passing: {
      question: 'Haal je dam als je langs de laatste rij komt?',
      verdict: 'Nee.',
      reason: 'Je moet er blijven staan.',
    },
  },
  title: 'De spelregels van het dammen',
  invitation: 'Elk diagram is een echt dambord: bekijk het voorbeeld, of probeer zelf een zet.',
  show: 'Laat zien',
  reset: 'Stukken terugzetten',
  practise: 'Oefenen',
  rules: {
    board: {
      title: 'Het dambord',
      text: [
        'Je speelt op de 50 donkere velden van een bord met 100 velden. Elke speler heeft links een donkere hoek, en 20 schijven op de eerste vier rijen.',
        'Wit begint, daarna zet je om de beurt.',
      ],
    },
    man: {
      title: 'De schijf',
      text: [
        'Een schijf gaat één veld schuin vooruit, naar een leeg veld. Achteruit mag alleen om te slaan.',
      ],
    },
    capture: {
      title: 'Slaan',
      text: [
        'Een schijf slaat een stuk van de tegenstander dat ernaast staat door eroverheen te springen. Het veld erachter moet leeg zijn.',
        'Hij slaat vooruit en achteruit, en mag ook een dam slaan.',
      ],
    },
    compulsory: {
      title: 'Slaan is verplicht',
      text: [
        'Wie kan slaan, moet slaan, ook als dat slecht uitkomt. Daar komen alle zetjes van het spel uit voort.',
      ],
    },
    rafle: {
      title: 'De meerslag',
      text: [
        'Een stuk dat na een sprong nog eens kan slaan, moet doorgaan, zo nodig de hoek om. Samen is dat één zet.',
      ],
    },
    majority: {
      title: 'Meerslag gaat voor',
      text: [
        'Kun je op meer manieren slaan, dan moet je de meeste stukken slaan. Bij evenveel stukken mag je kiezen.',
        'Een dam telt voor één stuk. Hij heeft geen voorrang: niet om te slaan en niet om geslagen te worden.',
      ],
    },
    crowning: {
      title: 'Dam halen',
      text: [
        'Een schijf die zijn zet op de laatste rij eindigt, wordt een dam: er komt een tweede schijf op.',
        'Komt hij er tijdens een slag alleen langs, dan blijft hij een schijf.',
      ],
    },
    king: {
      title: 'De dam',
      text: [
        'Een dam gaat over een vrije schuine lijn vooruit of achteruit, zo ver als hij wil.',
        'Hij slaat van een afstand en landt op een leeg veld naar keuze achter het stuk. Kan hij vanaf zo’n veld verder slaan, dan moet dat.',
      ],
    },
    turkish: {
      title: 'De Turkse slag',
      text: [
        'Geslagen stukken gaan pas van het bord als de slag af is. Tot dan staan ze in de weg, en je springt nooit twee keer over hetzelfde stuk.',
        'Over een leeg veld mag je wel vaker.',
      ],
    },
    winning: {
      title: 'Winnen',
      text: [
        'Je wint als de tegenstander geen stukken meer heeft, aan zet is en niet kan zetten, of opgeeft.',
      ],
    },
    draws: {
      title: 'Remise',
      text: [
        'Het is remise als beide spelers dat willen, of als dezelfde stand voor de derde keer voorkomt met dezelfde speler aan zet.',
        'Het is ook remise na ieder 25 zetten zonder slag of schijfzet.',
        'Tegen één dam krijg je 16 zetten om te winnen met drie stukken, en 5 zetten met één of twee, zodra daar een dam bij is.',
      ],
    },
    table: {
      title: 'Aan het echte bord',
      text: [
        'Aanraken is zetten, als het stuk kan zetten. Wil je een stuk rechtzetten, zeg dan eerst ‘j’adoube’. Na een slag pak je de stukken in de volgorde van het slaan, of omgekeerd.',
        'Blazen bestaat niet: na een fout laat de tegenstander de zet overdoen of staan. Wie al een tegenzet heeft gedaan, is te laat.',
      ],
    },
    family: {
      title: 'Twee eindes voor thuis',
      text: [
        'Deze zijn niet officieel. Beide spelers moeten het willen, en er mag niets te slaan zijn.',
        'Remise verklaren: ieder heeft hoogstens drie stukken, waaronder een dam, en niemand krijgt de ander te pakken.',
        'Stoppen en tellen: wie de meeste stukken heeft geslagen, wint.',
      ],
    },
  },
  source: 'Naar de regels van de Werelddambond (FMJD, Annex 1, uitgave 2015).',
};
