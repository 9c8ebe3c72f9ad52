import { compact, uniq } from 'es-toolkit';
import { featureAt, isSetting, type FeatureStatus } from '@/lib/lifecycle/feature';
import { customerConfigures, overridesOn, releaseToWaitFor, type OnPlatform } from '@/lib/lifecycle/feature-platform';
import type { Release } from '@/lib/lifecycle/model';
import { PLATFORM_NAMES } from '@/lib/lifecycle/platform';
import { differencesOn, permissionOn } from '@/lib/lifecycle/platform-rules';
import { platformLabel } from '@/lib/lifecycle/platform-version';
import { switchOf, type GateSwitch, type SwitchGate } from '@/lib/lifecycle/recipes/gate-switch';
import type { Target } from '@/lib/lifecycle/releases';
import { caveatOn } from './caveats';
import { spelling } from './needs';
import { describeFeatureAt } from './on-version';
import { describeAssumption, describeDifference, describeUnlisted, describeWait, wayOn, type Cited } from './platform';
import { describeNoSwitch } from './recipes';
import { listed } from './wording';

export interface GateSource {
  gates: SwitchGate[];
  releases: Release[];
}

/** What a gate is asked about. `on` is null for upstream. */
export interface GateVersion {
  target: Target;
  on: OnPlatform | null;
}

/** All that a gate's page says for one version, upstream's or a platform's. */
interface VersionAnswer {
  answer: string;
  /** What a platform's customer can do about it. */
  advice: Cited[];
  /** What the answer rests on. */
  grounds: Cited[];
  /** What the reader can set, or else why there is nothing. */
  change: GateSwitch | string;
}

const plain = (text: string): Cited => ({ text, source: null });

/** Each of the platform's differences that bears on the feature, and where upstream's default is assumed. */
function groundsOf({ gate, state, needs }: FeatureStatus, minor: string, { platform, rows }: OnPlatform): Cited[] {
  const switches = needs.filter(({ kind }) => kind === 'gate' || kind === 'api-version').map(({ name }) => name);
  const names = [...(state && !state.locked ? [gate.name] : []), ...switches];
  const rowsFor = (name: string) => differencesOn(rows, platform, minor, name);
  const assumed = names.filter((name) => rowsFor(name).length === 0);
  const settings = needs.filter(isSetting).map(({ name }) => `\`${name}\``);
  const unlisted = describeUnlisted(rows, platform, minor);
  return compact([
    ...names.flatMap(rowsFor).map((row) => describeDifference(rows, platform, minor, row)),
    assumed.length + settings.length > 0 && describeAssumption(rows, platform, [...assumed, ...settings]),
    unlisted && plain(unlisted),
  ]);
}

function switchAdvice(gate: SwitchGate, change: GateSwitch, source: GateSource, on: OnPlatform): Cited[] {
  const { platform, rows } = on;
  if (!change.value || change.gates.length + change.apiVersions.length === 0) return [];
  const isUnrecorded = (component: string) =>
    permissionOn(rows, platform, component).answer === 'unknown' && !customerConfigures(on, component);
  const way = wayOn(rows, platform, change.release, change);
  if (way.open && !change.components.some(isUnrecorded)) return way.sentences;
  const why = way.open
    ? [plain(`We have no record of a way to set ${listed(change.gates)} on ${PLATFORM_NAMES[platform]}.`)]
    : way.sentences;
  // No later release brings an old behaviour back.
  if (change.isLegacy) return why;
  return [plain(describeWait(rows, platform, releaseToWaitFor(gate, change.release, source, on))), ...why];
}

/** A platform that keeps a component to itself may offer the same choice under a name of its own. */
function settingAdvice({ config }: GateSwitch, on: OnPlatform): Cited[] {
  const kept = config.filter((need) => isSetting(need) && !customerConfigures(on, need.component!));
  const name = PLATFORM_NAMES[on.platform];
  if (kept.length === 0) return [];
  const components = listed(uniq(kept.map(({ component }) => component!)));
  return [
    plain(
      `On ${name} the platform configures ${components}: look in its docs for its own way to set ${listed(uniq(kept.map(spelling)))}.`,
    ),
  ];
}

/** Without a platform, the answer for upstream's release. */
export function answerOn(gate: SwitchGate, target: Target, source: GateSource, on: OnPlatform | null): VersionAnswer {
  const { gates } = source;
  const overrides = on ? overridesOn(on, target.minor, gates) : {};
  const label = on ? platformLabel(on.rows, { platform: on.platform, version: target.version }) : target.version;
  const status = featureAt(gate, target, gates, overrides);
  const change = switchOf(gate, target, gates, overrides);
  const upstream: VersionAnswer = {
    answer: describeFeatureAt(gate, { ...target, version: label }, gates, overrides),
    advice: [],
    grounds: [],
    change: change ?? describeNoSwitch(status, label),
  };
  if (!on) return upstream;
  const grounds = groundsOf(status, target.minor, on);
  if (!change) return { ...upstream, grounds };

  const touched = [
    ...change.components,
    ...(change.apiVersions.length > 0 ? ['kube-apiserver'] : []),
    ...change.config.flatMap(({ component }) => component ?? []),
  ];
  const kept = uniq(touched).filter((component) => !customerConfigures(on, component));
  const off = change.value && !change.isLegacy ? [...change.gates, ...change.apiVersions] : [];
  const isOutOfReach = off.length > 0 && !wayOn(on.rows, on.platform, change.release, change).open;
  return {
    answer: isOutOfReach
      ? `On ${label} it does not work by default: ${listed(off)} ${off.length > 1 ? 'are' : 'is'} off.`
      : upstream.answer,
    advice: [...switchAdvice(gate, change, source, on), ...settingAdvice(change, on)],
    grounds,
    change:
      kept.length > 0
        ? `There is no flag for you to set on ${label}: the platform configures ${listed(kept)}.`
        : change,
  };
}

/** The answer, and then its caveat. */
export const describeOnVersion = (gate: SwitchGate, { target, on }: GateVersion, source: GateSource): string =>
  compact([answerOn(gate, target, source, on).answer, caveatOn(target)]).join(' ');
