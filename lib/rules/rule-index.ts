import { groupBy } from 'es-toolkit';
import type { Scope } from '@/lib/lifecycle/model';
import { oncePer } from '@/lib/lifecycle/once-per';
import { optionAt, type OptionStanding } from '@/lib/lifecycle/options';
import { newestRelease, resolveTarget, type Target } from '@/lib/lifecycle/releases';
import { settingName } from '@/lib/lifecycle/state';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import { nearestNames } from '@/lib/search/nearest';
import { InputError } from '@/lib/input/limits';
import { gatesOf, type CheckRules, type KnownGate } from './facts';
import { SWITCHES } from './switches';

// Each search compares a name with every gate's, so a flood of nonsense gets no more suggestions than this.
const MOST_SUGGESTIONS = 500;

const wordsOf = (name: string): string =>
  name
    .split(/(?=[A-Z][a-z])/)
    .sort()
    .join();

const unpacked = oncePer((rules: CheckRules) => {
  const gates = gatesOf(rules);
  const requiring = gates.flatMap(({ name, cells }) =>
    cells.filter(({ requires }) => requires.length > 0).map(({ release, requires }) => ({ name, release, requires })),
  );
  return {
    gates,
    byName: new Map(gates.map((gate) => [`${gate.scope} ${settingName(gate)}`, gate])),
    dependents: groupBy(requiring, ({ release }) => release),
  };
});

/** The rules, indexed by the names that configs use. */
export class RuleIndex {
  readonly gates: KnownGate[];
  /** Oldest first. */
  readonly minors: Target[];
  private readonly suggestions = new Map<string, string | null>();

  constructor(readonly rules: CheckRules) {
    this.gates = unpacked(rules).gates;
    this.minors = rules.releases.map(({ version }) => this.target(version));
  }

  gate(scope: Scope, name: string): KnownGate | undefined {
    return unpacked(this.rules).byName.get(`${scope} ${name}`);
  }

  /** The gate that it was renamed to or merged into. */
  successorOf({ fate }: KnownGate): KnownGate | undefined {
    return fate?.successor ? this.gates.find(({ name }) => name === fate.successor) : undefined;
  }

  /** The name of this set that `name` is another spelling of, or a slip for. */
  suggest(scope: Scope, name: string): string | null {
    const key = `${scope} ${name}`;
    if (!this.suggestions.has(key) && this.suggestions.size < MOST_SUGGESTIONS) {
      const gates = this.gates.filter((gate) => gate.scope === scope);
      const [spelt, shuffled] = [name.toLowerCase(), wordsOf(name)];
      const aliased =
        gates.find(({ aliases }) => aliases.some((alias) => alias.toLowerCase() === spelt)) ??
        gates.find((gate) => gate.name.length === name.length && wordsOf(gate.name) === shuffled);
      const names = [...gates.map(settingName), ...(scope === 'kubernetes' ? SWITCHES.map((one) => one.name) : [])];
      this.suggestions.set(key, aliased ? settingName(aliased) : (nearestNames(name, names, 1)[0] ?? null));
    }
    return this.suggestions.get(key) ?? null;
  }

  /** The component's option that a name is a slip for. */
  suggestOption({ component, kind, name, release }: OptionStanding): string | null {
    const key = `${component} ${kind} ${name} ${release}`;
    if (!this.suggestions.has(key) && this.suggestions.size < MOST_SUGGESTIONS) {
      const own = this.rules.options.options.filter((one) => one.component === component && one.kind === kind);
      const lasting = own.filter(({ runs }) => !runs.at(-1)!.removed);
      const names = lasting
        .filter((one) => optionAt(this.rules.options, one, release)?.verdict !== 'not-yet')
        .map((one) => one.name);
      this.suggestions.set(key, nearestNames(name, names, 1)[0] ?? null);
    }
    return this.suggestions.get(key) ?? null;
  }

  /** Whether it is, or nearly is, the name of a gate of Kubernetes or kubeadm. */
  resembles(name: string): boolean {
    return Boolean(this.gate('kubernetes', name) ?? this.gate('kubeadm', name) ?? this.suggest('kubernetes', name));
  }

  /** The gates that require others in a minor. */
  dependents(minor: string): { name: string; requires: string[] }[] {
    return unpacked(this.rules).dependents[minor] ?? [];
  }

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
