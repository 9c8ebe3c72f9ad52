import { describe, expect, it } from 'vitest';
import { sync } from '@/lib/cli/sync';
import { bundledCatalog } from '../support/catalog';
import { chooseData, snapshotIn } from '../support/database';
import { outputOf } from '../support/output';
import { hasShared, sharedPath } from '../support/shared';
import { loadedData } from '../support/site';

describe.skipIf(!hasShared)('a sync from the real corpus', { timeout: 240_000 }, () => {
  it('adds prose, takes nothing for older than the bundle, and changes no history', async () => {
    const data = chooseData(loadedData());
    const { stdout, stderr } = await outputOf(() => sync({ from: sharedPath('upstream') }));
    expect(stdout).toContain('Notes that gained their text');
    expect(stderr).not.toContain('Kept');
    const histories = ({ gates }) => gates.map(({ name, history }) => ({ name, history }));
    expect(histories(await snapshotIn(data))).toEqual(histories(bundledCatalog()));
  });
});
