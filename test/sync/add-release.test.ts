import '../support/small-bundle';
import { cpSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildCatalog } from '@/lib/catalog/build';
import { BUNDLE_DIR, readBundle } from '@/lib/catalog/bundle';
import { addRelease } from '@/lib/sync/add-release';
import { readListedGates } from '@/lib/sync/listed-gates';
import { tempFolder } from '../support/cli';
import { commit, NEW_GATE, NEXT_MINOR, nextFeatureList, TAG_DATE } from '../support/upstream';

describe('adding a release to the bundle', () => {
  it('writes its observation, its date and its listed gates, once', async () => {
    const version = `${NEXT_MINOR}.0`;
    const repository = commit(tempFolder(), nextFeatureList(), `v${version}`);
    const dir = tempFolder();
    cpSync(BUNDLE_DIR, dir, { recursive: true });

    expect(await addRelease(repository, version, dir)).toMatchObject({ kept: false });
    const { releases, gates } = buildCatalog(readBundle(dir), []);
    expect(releases.at(-1)).toMatchObject({ version: NEXT_MINOR, date: TAG_DATE, basis: 'source' });
    expect(gates.find(({ name }) => name === NEW_GATE).history).toMatchObject([{ from: NEXT_MINOR, to: null }]);
    expect(readListedGates(dir).get(NEW_GATE)).toBe(version);

    expect(await addRelease(repository, version, dir)).toMatchObject({ kept: true });
    await expect(addRelease(repository, '1.2.3', dir)).rejects.toThrow('has no release v1.2.3');
  });
});
