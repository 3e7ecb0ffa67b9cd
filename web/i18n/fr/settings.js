export default {
  display: 'À votre goût',
  language: 'Langue',
  theme: 'Thème',
  themes: { auto: 'Automatique', light: 'Clair', dark: 'Sombre' },
  keyboard: 'Jouer au clavier',
  about: 'À propos',
  purpose: 'Damier suit les règles du jeu de dames international, sur cent cases.',
  privacy:
    'Tout se passe sur cet appareil : ni compte, ni publicité, et vos parties ne sont envoyées nulle part. Elles restent dans ce navigateur ; exportez celles auxquelles vous tenez.',
  oneFile:
    'Le jeu entier tient aussi dans un seul fichier, qui s’ouvre d’un double-clic, sans Internet.',
  licences: 'Licences',
  version: (/** @type {string} */ version) =>
    `Version ${version}. Logiciel libre, sous licence MIT.`,
};
