import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypescript from 'eslint-config-next/typescript';

/** Keeps a layer from importing the ones named, by alias or by relative path. */
const layer = (files, forbidden, message, packages = []) => ({
  files: [`${files}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(@/|(\\.\\./)+)(lib/)?(${forbidden.join('|')})(/|$)`, message },
          ...packages.map((regex) => ({ regex, message })),
        ],
      },
    ],
  },
});

// Each may import only those before it.
const PURE_LAYERS = ['lifecycle', 'text', 'search', 'timeline', 'check', 'can-i-use'];
const dataLayers = ['config', 'sources', 'catalog', 'sync', 'db'];
const aboveData = ['app', 'components', 'cli', 'server', 'api', 'mcp', 'queries', 'scripts'];
const serverOnly = ['^node:', '^next(/|$)', '^@prisma/', 'libsql'];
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
  ...PURE_LAYERS.map((name, index) =>
    layer(`lib/${name}`, [...PURE_LAYERS.slice(index + 1), ...dataLayers, ...aboveData], pure, serverOnly),
  ),
  layer('lib/sources', [...aboveData, 'db', 'sync', 'catalog', 'check'], oneWay),
  layer('lib/catalog', [...aboveData, 'db', 'sync'], oneWay),
  layer('lib/db', [...aboveData, 'sync'], oneWay),
  layer('components', ['app', 'cli', 'db', 'sync', 'catalog', 'sources'], 'Components draw what a route hands them.'),
  layer('app', ['cli', 'sync', 'sources', 'scripts', 'db/write'], 'Routes only read.'),
];

export default config;
