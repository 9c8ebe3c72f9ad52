import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveTarget, supportOf } from '@/lib/lifecycle/releases';
import { addMinors, compareVersions, minorRange, minorsBetween, parseVersion } from '@/lib/lifecycle/version';
import { bundledCatalog } from '../support/catalog';

test.each([
  ['1.30', '1.30'],
  ['1.3', '1.3'],
  [' v1.30.2-eks-1 ', '1.30.2'],
  ['v1.31.4+k3s1', '1.31.4'],
  ['1.30.0', '1.30.0'],
  ['1.30.2-1.1', '1.30.2'],
  ['1.30-1.33', null],
  ['v1.30.2-v1.33.1', null],
  ['1', null],
  ['1.2.3.4', null],
  ['latest', null],
  ['', null],
])('reads %j as %j', (text, version) => expect(parseVersion(text)).toBe(version));

test('orders versions numerically, with a minor after its patches', () => {
  const sorted = ['1.3', '1.9', '1.10', '1.30.2', '1.30.10', '1.30'];
  expect(sorted.toReversed().sort(compareVersions)).toEqual(sorted);
});

test('counts and adds minors consistently', () => {
  fc.assert(
    fc.property(fc.nat(90), fc.nat(90), fc.nat(30), (minor, count, patch) => {
      const later = addMinors(`1.${minor}.${patch}`, count);
      expect(minorsBetween(`1.${minor}.${patch}`, later)).toBe(count);
      expect(minorRange(`1.${minor}`, later)).toHaveLength(count + 1);
    }),
    { seed: 1 },
  );
});

test.each([
  ['1.23', '1.23.14', 'source'],
  ['1.23.9', '1.23.6', 'binary'],
  ['1.27.0', '1.27.1', 'source'],
  ['1.37', '1.37.0', 'source'],
  ['1.38', '1.38.0', 'provisional'],
  ['1.3.4', null, 'docs'],
])('%s is answered by %s', (version, observed, basis) => {
  expect(resolveTarget(bundledCatalog().releases, version)).toMatchObject({ version, observed, basis });
});

test('support follows the published end of life, or else the age', () => {
  const release = { date: '2030-01-10', endOfLife: '2031-02-28' };
  const days = ['2030-01-09', '2031-02-28', '2031-03-01'];
  expect(days.map((day) => supportOf(release, day))).toEqual(['upcoming', 'supported', 'end-of-life']);
  expect(supportOf({ ...release, endOfLife: null }, '2030-12-01')).toBe('supported');
  expect(supportOf({ ...release, endOfLife: null }, '2032-01-01')).toBe('end-of-life');
});
