import js from '@eslint/js';
import globals from 'globals';

const NODE_FILES = ['ci/**', 'tests/**', 'core/**', 'web/server/**'];

/** A folder of web/ uses only those before it. */
const LAYERS = ['i18n', 'board', 'model', 'package', 'table', 'widgets', 'embed', 'app'];

/** Covers `import()` too, which `no-restricted-imports` does not see. @type {(path: string, message: string) => object[]} */
const forbid = (path, message) =>
  ['ImportDeclaration', 'ImportExpression', 'ExportNamedDeclaration', 'ExportAllDeclaration'].map(
    (node) => ({ selector: `${node}[source.value=/${path.replaceAll('/', '\\x2f')}/]`, message }),
  );

/** @type {(files: string, bans: object[], ignores?: string[]) => object} */
const restrict = (files, bans, ignores = []) => ({
  files: [files],
  ignores,
  rules: { 'no-restricted-syntax': ['error', ...bans] },
});

/** @param {string[]} folders */
const below = (folders) => forbid(`^(\\.\\./)+(${folders.join('|')})/`, 'Layers point one way.');

const ASKS_THE_CORE = {
  selector: "Property[key.name='op'][value.value=/^(state|judge)$/]",
  message: 'Only the game tree asks the core about a game.',
};

/** And so does a folder of web/app. */
const APP_LAYERS = ['data', 'links', 'ui', 'parts', 'screens', 'shell'];

/** @param {string} layer */
const inApp = (layer) => [
  ...below(['embed', ...APP_LAYERS.slice(APP_LAYERS.indexOf(layer) + 1)]),
  ASKS_THE_CORE,
];

/** From a file so deep in a screen's folder, a sibling screen is so many folders up. @param {number} depth */
const otherScreens = (depth) =>
  forbid(`^(\\.\\./){${depth}}\\w`, 'No screen imports another: move what they share to parts/.');

export default [
  { ignores: ['build/', 'dist/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 400],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      // French text is written with no-break spaces.
      'no-irregular-whitespace': ['error', { skipTemplates: true, skipRegExps: true }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-var': 'error',
      'object-shorthand': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: NODE_FILES.map((folder) => `${folder}/*.js`),
    languageOptions: { globals: globals.node },
  },
  restrict('wasm/**/*.js', below(['web'])),
  ...LAYERS.slice(0, -1).map((layer, rank) =>
    restrict(`web/${layer}/**/*.js`, [...below(LAYERS.slice(rank + 1)), ASKS_THE_CORE]),
  ),
  ...APP_LAYERS.map((layer) =>
    restrict(`web/app/${layer}/**/*.js`, inApp(layer), ['web/app/parts/share/preview.js']),
  ),
  restrict('web/app/screens/*/*.js', [...inApp('screens'), ...otherScreens(1)]),
  restrict('web/app/screens/*/*/*.js', [...inApp('screens'), ...otherScreens(2)]),
  {
    files: ['web/model/**/*.js'],
    rules: { 'no-restricted-globals': ['error', 'document', 'window'] },
  },
];
