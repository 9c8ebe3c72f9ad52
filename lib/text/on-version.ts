import { pick } from 'es-toolkit';
import { lineOf } from '@/lib/lifecycle/availability';
import type { Catalog, Gate, Release, State } from '@/lib/lifecycle/model';
import { newestRelease, resolveTarget, stateAt, type Target } from '@/lib/lifecycle/releases';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import { caveatOn } from './caveats';
import { stageWord } from './wording';

const GATE_FACTS = ['name', 'scope', 'cells', 'patchDifferences', 'removedIn', 'fate'] as const;
type GateFacts = Pick<Gate, (typeof GATE_FACTS)[number]>;

/** What a gate's page needs to answer for any version in the browser. */
export interface VersionFacts {
  /** The gate, then those that took its feature over. */
  line: GateFacts[];
  releases: Release[];
}

export const versionFactsOf = (gate: Gate, catalog: Pick<Catalog, 'gates' | 'releases'>): VersionFacts => ({
  line: lineOf(gate, catalog.gates).map((one) => pick(one, GATE_FACTS)),
  releases: catalog.releases,
});

function whilePresent({ stage, default: on, locked }: State, theGate: string): string {
  const is = `${theGate} is ${stageWord(stage)}`;
  if (on === null) return `its default is not known: ${is}`;
  if (locked) return on ? `it always works: ${is} and locked on` : `it is always off: ${is} and locked off`;
  return on ? `it works by default: ${is}` : `it works only when turned on: ${is} and off by default`;
}

function clause([gate, ...successors]: GateFacts[], target: Target, theGate: string): string {
  const { cells, fate, removedIn, scope } = gate!;
  const state = stateAt(gate!, target);
  if (state) return whilePresent(state, theGate);
  if (!fate || compareVersions(target.minor, removedIn!) < 0) {
    const next = cells.find(({ release }) => compareVersions(release, target.minor) >= 0)?.release;
    const arrival = next === target.minor ? `other patches of ${next} have it` : `it comes in ${next}`;
    return `${theGate} does not exist${next ? `: ${arrival}` : ''}`;
  }
  if (successors[0]) return clause(successors, target, `the gate that replaced it, ${successors[0].name},`);
  const gone = scope === 'kubectl' ? 'kubectl ignores the variable' : `${theGate} is gone, and setting it is an error`;
  const feature: Partial<Record<typeof fate.kind, string>> = {
    'always-on': 'it always works',
    'always-off': 'it is always off',
    dropped: 'the feature no longer works',
    moved: `it is chosen with ${fate.setting}`,
  };
  return feature[fate.kind] ? `${feature[fate.kind]}: ${gone}` : gone;
}

/** "On 1.31 it works by default: the gate is beta." Null for a text that is no version. */
export function describeOnVersion({ line, releases }: VersionFacts, text: string): string | null {
  const version = parseVersion(text);
  if (!version) return null;
  const target = resolveTarget(releases, version);
  if (!target)
    return `${version} is not known: the catalog has ${releases[0]!.version} to ${newestRelease(releases).version}.`;
  return [`On ${version} ${clause(line, target, 'the gate')}.`, caveatOn(target)].filter(Boolean).join(' ');
}
