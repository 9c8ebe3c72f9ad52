import { defineConfig } from 'vitest/config';

/** These need the built site: a browser, a server or the installed command. */
const END_TO_END = ['test/{browser,server}/**/*.test.ts', 'test/**/*.e2e.test.ts'];

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: END_TO_END } },
      { extends: true, test: { name: 'e2e', include: END_TO_END, globalSetup: 'test/support/shared-site.ts' } },
    ],
  },
});
