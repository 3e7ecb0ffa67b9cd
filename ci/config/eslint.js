import js from '@eslint/js';
import globals from 'globals';

const NODE_FILES = ['ci/**', 'tests/**', 'core/**', 'web/server/**'];

/** @param {string[]} layers folders that this layer must not import from */
const forbid = (...layers) => ({
  'no-restricted-imports': [
    'error',
    {
      patterns: [{ regex: `^(\\.\\./)+(${layers.join('|')})/`, message: 'Layers point one way.' }],
    },
  ],
});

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
  { files: ['wasm/**/*.js'], rules: forbid('web') },
  { files: ['web/{board,game,embed}/**/*.js'], rules: forbid('app') },
];
