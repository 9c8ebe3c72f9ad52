import { memoize } from 'es-toolkit';
import type { Basis, Scope, State } from '@/lib/lifecycle/model';
import { newestRelease, resolveTarget, type Target } from '@/lib/lifecycle/releases';
import { runAt, settingName } from '@/lib/lifecycle/state';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import { nearestNames } from '@/lib/search/nearest';
import { InputError } from '../limits';
import type { Component } from '../model';
import type { CheckRules, GateRule } from '../rules';

/** Words of the flag's own syntax, which set every gate of a stage that is not set by name. */
export const SWITCHES = [
  { name: 'AllAlpha', stage: 'alpha', since: '1.4' },
  { name: 'AllBeta', stage: 'beta', since: '1.17' },
] as const;

export const switchNamed = (name: string) => SWITCHES.find((candidate) => candidate.name === name);
export const switchFor = ({ stage }: State) => SWITCHES.find((candidate) => candidate.stage === stage);

// Each search compares a name with every gate's, so a flood of nonsense gets no more suggestions than this.
const MOST_SUGGESTIONS = 500;

/** Null where the version, or that component of it, lacks the gate. */
export function stateIn(gate: GateRule, target: Target, component: Component | null = null): State | null {
  const difference =
    gate.componentDifferences?.find((one) => one.release === target.minor && one.component === component) ??
    gate.patchDifferences?.find(({ version }) => version === target.observed);
  return difference ? difference.state : runAt(gate.history, target.minor);
}

export const basisIn = (gate: GateRule, target: Target): Basis => gate.basis?.[target.minor] ?? target.basis;

/** The rules, indexed by the names that configs use. */
export class Rulebook {
  private readonly byName: Map<string, GateRule>;
  private readonly suggestions = new Map<string, string | null>();

  constructor(readonly rules: CheckRules) {
    this.byName = new Map(rules.gates.map((gate) => [`${gate.scope} ${settingName(gate)}`, gate]));
  }

  gate(scope: Scope, name: string): GateRule | undefined {
    return this.byName.get(`${scope} ${name}`);
  }

  /** The name of this set that `name` is another spelling of, or a slip for. */
  suggest(scope: Scope, name: string): string | null {
    const key = `${scope} ${name}`;
    if (!this.suggestions.has(key) && this.suggestions.size < MOST_SUGGESTIONS) {
      const gates = this.rules.gates.filter((gate) => gate.scope === scope);
      const aliased = gates.find(({ aliases }) => aliases?.some((alias) => alias.toLowerCase() === name.toLowerCase()));
      const names = [...gates.map(settingName), ...(scope === 'kubernetes' ? SWITCHES.map((one) => one.name) : [])];
      this.suggestions.set(key, aliased ? settingName(aliased) : (nearestNames(name, names, 1)[0] ?? null));
    }
    return this.suggestions.get(key) ?? null;
  }

  /** Whether it is, or nearly is, the name of a gate of Kubernetes or kubeadm. */
  resembles(name: string): boolean {
    return Boolean(this.gate('kubernetes', name) ?? this.gate('kubeadm', name) ?? this.suggest('kubernetes', name));
  }

  /** The gates that require others in a minor. */
  readonly dependents = memoize((minor: string) => this.rules.gates.filter(({ requires }) => requires?.[minor]));

  /** Every observed patch of a minor, oldest first. */
  patchesOf(minor: string): Target[] {
    const observed = this.rules.releases.find(({ version }) => version === minor)?.observed ?? [];
    return observed.map(({ version, basis }) => ({ version, minor, observed: version, basis }));
  }

  target(text: string): Target {
    const { releases } = this.rules;
    const target = resolveTarget(releases, text);
    if (target) return target;
    const version = parseVersion(text);
    if (!version) throw new InputError(`"${text}" is not a release. Write one like 1.33 or 1.33.2.`);
    const newest = newestRelease(releases).version;
    const hint = compareVersions(version, newest) > 0 ? ' If it is out, run `gatewatch sync` to add it.' : '';
    throw new InputError(
      `The catalog lacks Kubernetes ${version}: it has ${releases[0]!.version} to ${newest}.${hint}`,
    );
  }
}
