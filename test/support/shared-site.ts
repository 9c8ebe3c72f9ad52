import { startServer } from './cli';

/** Vitest's global set-up: under `npm run test:e2e`, the tests that only read share one server. */
export default async function startSharedSite() {
  if (!process.env.GATEWATCH_TEST_SCRATCH || process.env.GATEWATCH_TEST_URL) return;
  const server = await startServer({ data: process.env.GATEWATCH_DATA });
  process.env.GATEWATCH_TEST_URL = server.url;
  return async () => void (await server.stop());
}
