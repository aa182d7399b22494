import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The folders of src/, in order: each may import only those before it. */
const layers = [
  'diagnostics',
  'model',
  'validators',
  'dice',
  'evaluate',
  'explain',
  'campaign',
  'parse',
  'compile',
  'overlay',
  'checks',
  'diff',
  'emit',
  'render',
  'language',
  'workshop',
  'cli',
  'astro',
];

function boundaries(layer, files) {
  const position = layers.indexOf(layer);
  const patterns = layers
    .slice(position + 1)
    .map((later) => ({
      regex: `^\\.\\.?/(\\.\\./)*${later}/`,
      message: `${layer}/ may import only the folders before it: ${layers.slice(0, position).join(', ')}.`,
    }));
  if (position < layers.indexOf('cli')) {
    patterns.push({
      regex: '^node:',
      message: 'Only cli/ and astro/ touch Node, so that the compiler can run in a browser.',
    });
  }
  // The build replaces the validators by code that imports nothing.
  if (position < layers.indexOf('parse') && layer !== 'validators') {
    patterns.push({
      regex: '^(?!\\.|node:|pure-rand/|fastest-levenshtein$|@exodus/bytes/encoding-browser)',
      message: 'The runtime ships in every calculator; keep it free of further libraries.',
    });
  }
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores([
    '.astro',
    '.node',
    '.tools',
    '_site',
    '**/dist',
    'generated',
    '**/*.generated.ts',
    'tests/**/fixtures',
  ]),
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: 'error', curly: ['error', 'multi-line'] } },
  {
    files: ['{src,site,scripts,editors}/**/*.{ts,tsx}'],
    ignores: ['site/astro/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layers.map((layer) => boundaries(layer, [`src/${layer}/**`])),
  boundaries('campaign', ['src/runtime.ts']),
);
