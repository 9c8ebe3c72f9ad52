import { expect, test } from 'vitest';
import { forecastRemovals } from '@/lib/lifecycle/forecast';
import { bundledIndex, observed, smallCatalog } from '../support/gates';

/** Each gate is [locked in, removed in], as minors of 1.x; it is beta before. */
function forecastsOf(lives, newest) {
  const observations = Array.from({ length: newest }, (_, index) => {
    const minor = index + 1;
    const alive = Object.entries(lives).filter(([, [, removed = Infinity]]) => minor < removed);
    return observed(
      `1.${minor}.0`,
      Object.fromEntries(alive.map(([name, [locked]]) => [name, minor < locked ? 'beta on' : 'ga on locked'])),
    );
  });
  const { gates, releases } = smallCatalog({ observations });
  return forecastRemovals(gates, releases);
}

test('forecasts from the usual gap, and puts an overdue gate in the next release', () => {
  const { forecasts, gap } = forecastsOf({ Gone: [2, 5], Fresh: [8], Overdue: [3] }, 8);
  expect(gap).toBe(3);
  expect(Object.fromEntries(forecasts)).toEqual({
    Fresh: { lockedSince: '1.8', release: '1.11', overdueSince: null },
    Overdue: { lockedSince: '1.3', release: '1.9', overdueSince: '1.6' },
  });
});

test('forecasts nothing before any removal has been seen', () => {
  expect(forecastsOf({ Only: [2] }, 4)).toMatchObject({ forecasts: { size: 0 }, backTest: { total: 0 } });
});

test('the back-test does not know of later removals', () => {
  // In 1.5 to 1.8 only the gap of 2 is known: the forecasts say 1.7, 1.7, 1.8 and, at last rightly, 1.9.
  const { backTest } = forecastsOf({ Early: [2, 4], Late: [5, 9], Stays: [99] }, 9);
  expect(backTest).toEqual({ hits: 1, withinOne: 2, total: 4 });
});

test('every locked gate of the catalog has a forecast', () => {
  const { gates, forecasts } = bundledIndex();
  const locked = gates.filter((gate) => !gate.removedIn && gate.cells.at(-1).locked).map(({ name }) => name);
  expect([...forecasts.forecasts.keys()]).toEqual(locked);
  expect(forecasts.gap).toBe(3);
});
