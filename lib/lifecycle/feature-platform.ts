import { featureAt, isSetting, isSwitchedOn, unmetNeeds, type Overrides } from './feature';
import type { Release } from './model';
import type { Platform, PlatformRow } from './platform';
import { differenceOn, permissionOn } from './platform-rules';
import type { SwitchGate } from './recipes/gate-switch';
import { prerequisitesAt } from './state';
import { compareVersions } from './version';

export interface OnPlatform {
  platform: Platform;
  rows: PlatformRow[];
}

/** What a platform sets of these gates, and of their API versions, in a minor. */
export function overridesOn({ platform, rows }: OnPlatform, minor: string, gates: SwitchGate[]): Overrides {
  const valueOf = (name: string, readers?: string[]) =>
    differenceOn(rows, platform, minor, name, readers)?.value.default;
  return {
    gates: Object.fromEntries(
      gates.flatMap(({ name, components }) => {
        const value = valueOf(name, components);
        return value === undefined ? [] : [[name, value]];
      }),
    ),
    apiVersions: gates.flatMap((gate) => prerequisitesAt(gate, 'api-version', minor)).filter((name) => valueOf(name)),
  };
}

/** The first later minor in which the platform's customers need no gate or API version turned on for the feature. */
export const releaseToWaitFor = (
  gate: SwitchGate,
  minor: string,
  { gates, releases }: { gates: SwitchGate[]; releases: Release[] },
  on: OnPlatform,
): string | null =>
  releases.find(({ version }) => {
    if (compareVersions(version, minor) <= 0) return false;
    const status = featureAt(gate, { minor: version, observed: null }, gates, overridesOn(on, version, gates));
    return isSwitchedOn(status) && unmetNeeds(status).every(isSetting);
  })?.version ?? null;

/** Whoever runs the API server runs the rest too, so a component with no record follows it. */
export function customerConfigures({ platform, rows }: OnPlatform, component: string): boolean {
  const { answer } = permissionOn(rows, platform, component);
  return (answer === 'unknown' ? permissionOn(rows, platform).answer : answer) === 'yes';
}
