import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

const ROOT = import.meta.dirname;

/** These need a browser, a server or the command as it is installed. */
const END_TO_END = ['test/{browser,server}/**/*.test.ts', 'test/**/*.e2e.test.ts'];

/** These change what the modules see as they load. The other tests share one load of them. */
const ISOLATED = globSync('test/**/*.test.ts', { cwd: ROOT, ignore: END_TO_END }).filter((file) =>
  /support\/small-bundle|vi\.(mock|resetModules)\(/.test(readFileSync(path.join(ROOT, file), 'utf8')),
);

export default defineConfig({
  resolve: { alias: { '@': ROOT } },
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    globalSetup: 'test/support/built-once.ts',
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [...END_TO_END, ...ISOLATED], isolate: false },
      },
      { extends: true, test: { name: 'unit-isolated', include: ISOLATED } },
      { extends: true, test: { name: 'e2e', include: END_TO_END, globalSetup: 'test/support/shared-site.ts' } },
    ],
  },
});
