import { groupBy, keyBy, mapValues, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { readFieldRows } from '@/lib/catalog/fields/rows';
import { answersTo } from '../bench/fields/answers';
import { casesOf } from '../bench/fields/cases';
import { celCasesOf, servedIn } from '../bench/fields/cel-cases';
import { CEL_ANSWERS, readRecord } from '../bench/fields/record';
import { bundledCatalog } from '../support/catalog';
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

const celCases = celCasesOf(readFieldRows(BUNDLE_DIR), bundledCatalog().cel);
const celRecord = readRecord(CEL_ANSWERS);
const REFUSED_FOR_COST = [
  '["a"].all(format, format.contains("a")) (device)',
  "['a'].join() == 'a' (crd)",
  "['a'].join() == 'a' (device)",
  "ip('10.0.0.1') != ip('10.0.0.2') (device)",
  'type(1) == int (device)',
];

test('every CEL case has been sent to them: npm run differential:cel -- BUILDS --record', () => {
  expect(new Set(celRecord.map(({ name }) => name))).toEqual(new Set(celCases.map(({ name }) => name)));
});

test.each([
  ['default', () => null],
  ['on', everythingOn],
])('can-i-use says what they did with CEL, but for its cost, with gates: %s', (setting, cluster) => {
  const byVersion = groupBy(
    celRecord.filter(({ run }) => run.endsWith(setting)),
    ({ run }) => run.split(' ')[0],
  );
  const versions = Object.keys(byVersion);
  // A case has one name in every API version, and each server got it in one that it serves.
  const sentTo = mapValues(byVersion, (_, version) => servedIn(celCases, version, fieldRules().api));
  const idOf = ({ name, manifest }) => `${manifest.apiVersion} ${name}`;
  const sent = uniq(Object.values(sentTo).flat()).map((one) => ({ ...one, name: idOf(one) }));
  const answerTo = answersTo(sent, { on: versions, cluster: cluster() }, fieldRules());
  const wrong = versions.flatMap((version) => {
    const cases = keyBy(sentTo[version], ({ name }) => name);
    return byVersion[version].filter(({ name, outcome }) => answerTo(idOf(cases[name]), version) !== outcome);
  });
  expect(versions).toHaveLength(7);
  expect(wrong.filter(({ name }) => !REFUSED_FOR_COST.includes(name))).toEqual([]);
});
