import { describe, expect, it } from 'vitest';
import { parseFeatureList } from '@/lib/sources/feature-list';

const LIST = `
- name: Kettle
  versionedSpecs:
  - { default: false, lockToDefault: false, preRelease: Alpha, version: "1.9" }
  - { default: true, lockToDefault: false, preRelease: Beta, version: 1.30 }
  - { default: true, lockToDefault: true, preRelease: GA, version: "1.40" }
- name: Whistle
  versionedSpecs:
  - { default: false, preRelease: Beta, version: "1.35" }
  - { default: true, preRelease: Beta, version: "1.35", minCompatibilityVersion: "1.35" }
`;

const stateAt = (version, name, text = LIST) => parseFeatureList(text, version).get(name);

describe('the feature list', () => {
  it.each([
    ['1.8.0', null],
    ['1.29.7', { stage: 'alpha', default: false, locked: false }],
    ['1.30.0', { stage: 'beta', default: true, locked: false }],
    ['1.40.1', { stage: 'ga', default: true, locked: true }],
  ])('gives the entry in force at %s', (version, state) => expect(stateAt(version, 'Kettle')).toEqual(state));

  it('applies an entry that waits for compatibility a release later', () => {
    expect(['1.35.0', '1.36.0'].map((version) => stateAt(version, 'Whistle').default)).toEqual([false, true]);
  });

  it('takes the second entry of one version to wait too, where the list does not say so', () => {
    const silent = LIST.replace(', minCompatibilityVersion: "1.35"', '');
    expect(['1.35.0', '1.36.0'].map((version) => stateAt(version, 'Whistle', silent).default)).toEqual([false, true]);
  });

  it('reads the same with CRLF and a byte-order mark', () => {
    expect(parseFeatureList(`\uFEFF${LIST.replaceAll('\n', '\r\n')}`, '1.36.0')).toEqual(
      parseFeatureList(LIST, '1.36.0'),
    );
  });

  it.each(['', '[]', 'name: Kettle', LIST.replace('Alpha', 'Gamma'), LIST.replace('"1.9"', 'soon')])(
    'refuses a list that it cannot read whole (%#)',
    (text) => expect(() => parseFeatureList(text, '1.36.0')).toThrow(),
  );
});
