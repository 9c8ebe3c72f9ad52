import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { ask, everythingOn } from './engine';

const read = (name) => readFileSync(path.join(import.meta.dirname, 'fixtures/manifests', name), 'utf8');

describe.each(Object.keys(JSON.parse(read('outcomes.json'))))('%s', (file) => {
  const seen = JSON.parse(read('outcomes.json'))[file];
  const versions = Object.keys(seen.default);

  it('gets what real API servers did by default', () => {
    const { outcomes, uses } = ask(read(file), versions);
    expect(outcomes).toEqual(seen.default);
    expect(uses.flatMap(({ gates }) => gates).sort()).toEqual(seen.gates.toSorted());
  });

  it('gets what they did with everything on', () => {
    expect(ask(read(file), versions, everythingOn()).outcomes).toEqual(seen.allOn);
  });

  it('works with what it says to turn on, wherever anything makes it work', () => {
    const { turnOn } = ask(read(file), versions);
    for (const version of versions.filter((one) => seen.default[one] !== 'works')) {
      const { gates = [], apiVersions = [] } = turnOn[version] ?? {};
      const cluster = { gates: Object.fromEntries(gates.map((gate) => [gate, true])), apiVersions };
      expect(ask(read(file), [version], cluster).outcomes[version] === 'works').toBe(seen.allOn[version] === 'works');
    }
  });
});
