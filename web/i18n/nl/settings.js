/** @type {typeof import('../fr/settings.js').default} */
export default {
  display: 'Naar jouw smaak',
  language: 'Taal',
  theme: 'Thema',
  themes: { auto: 'Automatisch', light: 'Licht', dark: 'Donker' },
  keyboard: 'Spelen met het toetsenbord',
  about: 'Over Damier',
  purpose: 'Damier volgt de regels van het internationale damspel, op honderd velden.',
  privacy:
    'Alles gebeurt op dit apparaat: geen account, geen reclame, en je partijen worden nergens heen gestuurd. Ze blijven in deze browser; exporteer de partijen die je wilt houden.',
  oneFile:
    'Het hele spel past ook in één bestand, dat je met een dubbelklik opent, zonder internet.',
  licences: 'Licenties',
  version: (version) => `Versie ${version}. Vrije software, onder de MIT-licentie.`,
};
