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

const aboveData = ['app', 'pages', 'components', 'cli', 'server', 'api', 'tools'];
const serverOnly = ['^node:', '^next(/|$)', '^@prisma/', 'libsql'];
const oneWay = 'Data flows one way: sources, catalog, db, app.';
const pure = 'This layer is pure, and runs in the browser too.';

const config = [
  { ignores: ['.next', 'dist', 'lib/db/generated', 'next-env.d.ts'] },
  ...nextVitals,
  ...nextTypescript,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Whole pages come from the server's cache, so plain links cost less than the router's prefetching.
      '@next/next/no-html-link-for-pages': 'off',
    },
  },
  layer('lib/lifecycle', [...aboveData, 'db', 'sync', 'catalog', 'sources', 'check', 'formats'], pure, serverOnly),
  layer('lib/check', [...aboveData, 'db', 'sync', 'catalog', 'sources'], pure, serverOnly),
  layer('lib/sources', [...aboveData, 'db', 'sync', 'catalog', 'check'], oneWay),
  layer('lib/catalog', [...aboveData, 'db', 'sync'], oneWay),
  layer('lib/db', [...aboveData, 'sync'], oneWay),
  layer(
    'components',
    ['app', 'pages', 'cli', 'db', 'sync', 'catalog', 'sources'],
    'Components draw what a route hands them.',
  ),
  layer('{app,pages}', ['cli', 'sync', 'sources', 'tools', 'db/write'], 'Routes only read.'),
];

export default config;
