import { mapValues, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { readFieldRows } from '@/lib/catalog/fields/rows';
import { answersTo } from '../bench/fields/answers';
import { casesOf } from '../bench/fields/cases';
import { readRecord } from '../bench/fields/record';
import { everythingOn, fieldRules } from './engine';

const cases = casesOf(readFieldRows(BUNDLE_DIR));
const record = readRecord();

test('every case has been sent to real API servers: npm run differential:fields -- BUILDS --record', () => {
  expect(uniq(record.map(({ name }) => name))).toEqual(cases.map(({ name }) => name));
});

// The beta gates differ by version, which would take a pass over the cases for each.
test.each([
  ['default', () => null],
  ['on', everythingOn],
  ['off', () => ({ gates: mapValues(everythingOn().gates, () => false) })],
])('can-i-use says what they did, with gates: %s', (setting, cluster) => {
  const seen = record
    .filter(({ run }) => run.endsWith(setting))
    .map((one) => ({ ...one, version: one.run.split(' ')[0] }));
  const answerTo = answersTo(cases, { on: uniq(seen.map(({ version }) => version)), cluster: cluster() }, fieldRules());
  expect(seen.length).toBeGreaterThan(cases.length);
  expect(seen.filter(({ name, version, outcome }) => answerTo(name, version) !== outcome)).toEqual([]);
});
