import { expect, test } from 'vitest';
import { requireTarget } from '@/lib/queries/requests';
import { longestBeforeGa } from '@/lib/lifecycle/insights';
import { findUpcoming, outlookFor, outlookOn } from '@/lib/lifecycle/outlook';
import { describeForecast } from '@/lib/text/forecast';
import { describeOutlook } from '@/lib/text/outlook';
import { bundledIndex, observed, smallCatalog } from '../support/gates';

const catalog = bundledIndex();
const outlook = (today) => outlookOn(catalog, findUpcoming(catalog, 'v1.38.2'), today);

test('a dated release that is not observed has plans and estimates, and no facts', () => {
  expect(describeOutlook(outlook('2026-12-27'))).toMatch(
    /^1\.38 was scheduled for 16 Dec 2026, but its gates have not been observed\. \d+ KEPs plan a step for it, 12 removals are expected, and 21 are overdue\.$/,
  );
  expect(describeOutlook(outlook('2026-11-01'))).toMatch(/^1\.38 is scheduled for/);
  expect(() => requireTarget(catalog, '1.38')).toThrow(
    /scheduled date, 16 Dec 2026, .* newest release known here is 1\.37/,
  );
  expect(findUpcoming(catalog, '1.37')).toBeUndefined();
});

test('an outlook narrows to a SIG', () => {
  const { overdue } = outlookFor(outlook('2026-12-27'), ['storage']);
  expect(new Set(overdue.map(({ gate }) => catalog.findGate(gate).sig))).toEqual(new Set(['storage']));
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
