import { expect, test } from 'vitest';
import { requireTarget } from '@/lib/queries/requests';
import { longestBeforeGa } from '@/lib/lifecycle/insights';
import { findUpcoming, outlookFor, outlookOn } from '@/lib/lifecycle/outlook';
import { CatalogIndex } from '@/lib/search/catalog-index';
import { describeForecast } from '@/lib/text/forecast';
import { describeOutlook } from '@/lib/text/outlook';
import { bundledCatalog } from '../support/catalog';
import { observed, smallCatalog } from '../support/gates';

const catalog = new CatalogIndex({
  ...bundledCatalog(),
  upcoming: [{ version: '1.39', date: '2027-04-21', endOfLife: null }],
});
const outlook = (today) => outlookOn(catalog, findUpcoming(catalog, 'v1.39.2'), today);

test('a dated release that is not observed has plans and estimates, and no facts', () => {
  expect(describeOutlook(outlook('2027-04-27'))).toMatch(
    /^1\.39 was scheduled for 21 Apr 2027, but its gates have not been observed\. \d+ KEPs plan a step for it, \d+ removals are expected, and \d+ are overdue\.$/,
  );
  expect(describeOutlook(outlook('2026-11-01'))).toMatch(/^1\.39 is scheduled for/);
  expect(() => requireTarget(catalog, '1.39')).toThrow(
    /scheduled date, 21 Apr 2027, .* newest release known here is 1\.38/,
  );
  expect(findUpcoming(catalog, '1.38')).toBeUndefined();
});

test('an outlook narrows to a SIG', () => {
  const { expected } = outlookFor(outlook('2027-04-27'), ['node']);
  expect(new Set(expected.map(({ gate }) => catalog.findGate(gate).sig))).toEqual(new Set(['node']));
});

test('an overdue removal is not called likely', () => {
  expect(describeForecast({ lockedSince: '1.31', release: '1.38', overdueSince: '1.34' })).toBe(
    'Its removal is overdue: locked in 1.31, it would usually have gone in 1.34, and may go in any release from 1.38.',
  );
});

test('the wait before GA counts alpha and beta together', () => {
  const { gates } = smallCatalog({
    observations: [
      observed('1.1.0', { Both: 'alpha off', Done: 'beta on' }),
      observed('1.2.0', { Both: 'alpha off', Done: 'beta on', Late: 'alpha off' }),
      observed('1.3.0', { Both: 'beta on', Done: 'ga on', Late: 'alpha off' }),
    ],
  });
  expect(longestBeforeGa(gates).map(({ gate, releases }) => [gate.name, releases])).toEqual([
    ['Both', 3],
    ['Late', 2],
  ]);
});
