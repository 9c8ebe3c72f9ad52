import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errataDataOf, selectErrata } from '@/lib/search/errata';
import { describeErrata } from '@/lib/text/errata';
import { gatePageUrl } from '@/lib/urls';
import { bundledIndex } from '../support/gates';
import { hasShared, sharedPath } from '../support/shared';

const data = JSON.parse(JSON.stringify(errataDataOf(bundledIndex())));

test.each(['1.36', '1.37', '1.2'])('says that the pages were not checked for %s', (release) => {
  expect(describeErrata(selectErrata(data, { release }))).toMatch(
    `The official pages were not checked for ${release}.`,
  );
});

test('each count is what choosing it gives, under the other filters', () => {
  const query = { sig: 'apps', kind: 'lock' };
  const { counts, errata } = selectErrata(data, query);
  expect(errata.length).toBeGreaterThan(0);
  for (const [facet, own] of Object.entries(counts))
    for (const [value, count] of Object.entries(own))
      expect(selectErrata(data, { ...query, [facet]: value }).errata).toHaveLength(count);
});

test('counts pages and releases', () => {
  const errata = [
    { gate: 'A', from: '1.20', to: '1.22', kind: 'stage' },
    { gate: 'A', from: '1.25', to: '1.25', kind: 'existence' },
  ];
  expect(describeErrata({ errata, checked: [], filters: {} })).toBe(
    '1 official page is wrong about a gate’s existence, stage or default, for 4 releases in all.',
  );
});

test.skipIf(!hasShared)('each erratum’s address is a file of the website', () => {
  const files = data.errata.map(({ gate }) => gatePageUrl(gate).split('/blob/main/')[1]);
  expect(files.filter((file) => !existsSync(sharedPath('upstream/website', file)))).toEqual([]);
});
