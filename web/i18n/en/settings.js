/** @type {typeof import('../fr/settings.js').default} */
export default {
  display: 'As you like it',
  language: 'Language',
  theme: 'Theme',
  themes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  keyboard: 'Playing by keyboard',
  about: 'About',
  purpose: 'Damier plays international draughts, on a hundred squares.',
  privacy:
    'Everything happens on this device: no account, no advertising, and your games are sent nowhere. They stay in this browser; export the ones you care about.',
  oneFile:
    'The whole game also comes as one file, which opens with a double click and needs no Internet.',
  licences: 'Licences',
  version: (version) => `Version ${version}. Free software, under the MIT licence.`,
};
