import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypescript from 'eslint-config-next/typescript';
import { importRules } from './scripts/import-rules.js';

/** Keeps a layer from importing the ones named, by alias or by relative path. */
const layer = (files, forbidden, message) => ({
  files: [`${files}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [{ regex: `^(@/|(\\.\\./)+)(lib/)?(${forbidden.join('|')})(/|$)`, message }],
      },
    ],
  },
});

// Each may import only those before it.
const PURE_LAYERS = ['lifecycle', 'text', 'search', 'timeline', 'input', 'rules', 'check', 'can-i-use'];
const dataLayers = ['config', 'sources', 'catalog', 'sync', 'cluster', 'db'];
const aboveData = ['app', 'components', 'cli', 'server', 'api', 'mcp', 'queries', 'scripts'];
const apart = 'The doors share lib/queries, and nothing of each other.';
const oneWay = 'Data flows one way: sources, catalog, db, app.';
const pure = 'This layer is pure, runs in the browser too, and imports only the layers before it.';

const config = [
  { ignores: ['.next', '.export-*', 'dist', 'lib/db/generated', 'next-env.d.ts'] },
  ...nextVitals,
  ...nextTypescript,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    ignores: ['test/**'],
    plugins: { imports: { rules: importRules } },
    rules: { 'imports/no-circle': 'error' },
  },
  { files: PURE_LAYERS.map((name) => `lib/${name}/**`), rules: { 'imports/runs-in-browser': 'error' } },
  ...PURE_LAYERS.map((name, index) =>
    layer(`lib/${name}`, [...PURE_LAYERS.slice(index + 1), ...dataLayers, ...aboveData], pure),
  ),
  layer('lib/sources', [...aboveData, 'db', 'sync', 'catalog', 'check'], oneWay),
  layer('lib/catalog', [...aboveData, 'db', 'sync'], oneWay),
  layer('lib/db', [...aboveData, 'sync'], oneWay),
  layer('lib/queries', ['app', 'components', 'api', 'cli', 'mcp'], oneWay),
  layer('lib/api', ['cli', 'mcp'], apart),
  layer('lib/mcp', ['api', 'cli'], apart),
  layer('lib/cli', ['api', 'mcp/(?!server)[a-z-]+'], apart),
  layer('components', ['app', 'cli', 'db', 'sync', 'catalog', 'sources'], 'Components draw what a route hands them.'),
  layer('app', ['cli', 'sync', 'sources', 'scripts', 'db/write'], 'Routes only read.'),
];

export default config;
