'use client';

import { attempt } from 'es-toolkit';
import { useSyncExternalStore } from 'react';
import { Select } from '@/components/ui/select';
import { describeOnVersion, type VersionFacts } from '@/lib/text/on-version';

const KEY = 'gatewatch:version';
// Where the browser refuses storage, the choice lasts for the visit.
let unsaved = '';

const read = (): string => attempt(() => localStorage.getItem(KEY))[1] ?? unsaved;

function choose(version: string): void {
  if (attempt(() => localStorage.setItem(KEY, version))[0]) unsaved = version;
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage'));
}

function subscribe(onChange: () => void) {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

/** The release that the visitor runs, or nothing. It stays in the browser, so a link shows everyone the same. */
export const useMyVersion = (): string => useSyncExternalStore(subscribe, read, () => '');

export function MyVersion(facts: VersionFacts) {
  const version = useMyVersion();
  const versions = facts.releases.map((release) => release.version).reverse();
  return (
    <p className="row my-version">
      <Select
        label="The version that you run"
        active={version !== ''}
        value={version}
        options={[['', 'Which version do you run?'], ...versions.map((one) => [one, `I run ${one}`] as const)]}
        onChange={(event) => choose(event.target.value)}
      />
      <strong role="status">{describeOnVersion(facts, version)}</strong>
    </p>
  );
}
