import '../support/small-bundle';
import { renameSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { currentSnapshot } from '@/lib/db/snapshot';
import { syncStatus } from '@/lib/db/sync-status';
import { parseInterval, scheduleSync } from '@/lib/sync/schedule';
import { chooseData } from '../support/database';
import { outputOf } from '../support/output';
import { NEXT_MINOR, remotes } from '../support/upstream';

const until = (condition) => vi.waitUntil(() => condition(syncStatus()), { timeout: 50_000 });

afterEach(() => vi.unstubAllEnvs());

describe('--sync-every', () => {
  it.each([
    ['24h', 86_400_000],
    ['90 minutes', 5_400_000],
    ['1.5H', 5_400_000],
    ['60d', 5_184_000_000],
  ])('takes %s', (duration, interval) => expect(parseInterval(duration)).toBe(interval));

  it.each(['', '24', '86400000', '0h', '-1h', '4m', 'daily', '1h30m'])('refuses %j', (duration) => {
    vi.stubEnv('GATEWATCH_GIT_BASE', '');
    expect(() => parseInterval(duration)).toThrow('such as 24h or 7d, of at least 5m');
  });

  it('reports a failure, tries again, and after a restart waits until the next sync is due', async () => {
    const { remote, env } = remotes();
    chooseData();
    vi.stubEnv('GATEWATCH_GIT_BASE', env.GATEWATCH_GIT_BASE);
    renameSync(remote('kubernetes/website'), remote('away'));
    expect(syncStatus()).toBeNull();

    const { stdout, stderr } = await outputOf(async () => {
      const stop = scheduleSync('1s');
      await until(({ error }) => error);
      expect(syncStatus()).toMatchObject({ every: '1s', lastAttempt: expect.any(String), lastSuccess: null });
      renameSync(remote('away'), remote('kubernetes/website'));
      await until(({ lastSuccess }) => lastSuccess);
      stop();
    });
    expect(stderr).toMatch(/^The scheduled sync failed: Could not fetch kubernetes\/website/);
    expect(stdout).toContain(`New releases: ${NEXT_MINOR}`);
    expect(syncStatus().error).toBeNull();
    expect((await currentSnapshot()).releases.at(-1).version).toBe(NEXT_MINOR);

    const stop = scheduleSync('60d');
    await until(({ lastSuccess }) => lastSuccess);
    expect(syncStatus().lastAttempt).toBeNull();
    stop();
  });
});
