import { publicOrigin } from '@/lib/config';
import { dataFingerprint } from '@/lib/db/open';
import { isoDate } from '@/lib/lifecycle/releases';

declare global {
  /** What a cached page depends on. Next loads the cache outside its bundles, so this is how it is handed over. */
  var gatewatchDataVersion: (() => Promise<string>) | undefined;
}

/** Refuses bad settings, and migrates and loads the database. */
export async function startUp(): Promise<void> {
  publicOrigin();
  await dataFingerprint();
  // Support status and overdue releases depend on the day.
  globalThis.gatewatchDataVersion = async () => `${await dataFingerprint()} ${isoDate(new Date())}`;
}
