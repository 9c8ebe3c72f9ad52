import { uniq } from 'es-toolkit';
import type { Cluster } from '@/lib/can-i-use/model';
import { gatesOfField } from '@/lib/lifecycle/fields';
import type { Catalog } from '@/lib/lifecycle/model';
import { requiredBy } from '@/lib/lifecycle/feature';
import { resolveTarget, stateAt } from '@/lib/lifecycle/releases';

/** How the gates that fields need are set. With `beta` and `on`, the API versions of those stages are served too. */
export const SETTINGS = ['default', 'beta', 'on', 'off'] as const;
export type Setting = (typeof SETTINGS)[number];

export function clusterFor(setting: Setting, version: string, { api, gates, releases }: Catalog): Cluster | null {
  if (setting === 'default') return null;
  const target = resolveTarget(releases, version)!;
  const needed = new Set(api.fields.flatMap(gatesOfField));
  // A server does not start with a gate on and one that it requires off.
  const ties = gates.flatMap((gate) =>
    requiredBy(gate, target.minor).map((name) => (setting === 'off' ? [name, gate.name] : [gate.name, name])),
  );
  for (const name of needed) for (const [from, to] of ties) if (from === name) needed.add(to!);
  const settable = gates.filter((gate) => {
    const state = needed.has(gate.name) && stateAt(gate, target);
    return state && state.locked === false && (setting !== 'beta' || state.stage === 'beta');
  });
  const served = { beta: /beta\d+$/, on: /./, off: /^$/ }[setting];
  return {
    gates: Object.fromEntries(settable.map(({ name }) => [name, setting !== 'off'])),
    apiVersions: uniq(api.kinds.map(({ apiVersion }) => apiVersion)).filter((one) => served.test(one)),
  };
}

export const flagsFor = (setting: Setting, cluster: Cluster | null): string[] => [
  `--feature-gates=${Object.entries(cluster?.gates ?? {}).map(([gate, on]) => `${gate}=${on}`)}`,
  ...{ default: [], beta: ['--runtime-config=api/beta=true'], on: ['--runtime-config=api/all=true'], off: [] }[setting],
];
