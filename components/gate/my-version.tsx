'use client';

import { chooseVersion, useMyVersion } from '@/components/my-cluster/choices';
import { Prose } from '@/components/ui/prose';
import { Select } from '@/components/ui/select';
import type { Release } from '@/lib/lifecycle/model';
import type { SwitchGate } from '@/lib/lifecycle/recipes/gate-switch';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { describeOnVersion } from '@/lib/text/on-version';

export function MyVersion({ gates, releases }: { gates: SwitchGate[]; releases: Release[] }) {
  const version = useMyVersion();
  const target = resolveTarget(releases, version);
  const versions = releases.map((release) => release.version).reverse();
  return (
    <p className="row my-version">
      <Select
        label="The version that you run"
        active={version !== ''}
        value={version}
        options={[['', 'Which version do you run?'], ...versions.map((one) => [one, `I run ${one}`] as const)]}
        onChange={(event) => chooseVersion(event.target.value)}
      />
      <strong role="status">{target && <Prose text={describeOnVersion(gates[0]!, target, gates)} />}</strong>
    </p>
  );
}
