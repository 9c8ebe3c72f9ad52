import { compact, partition } from 'es-toolkit';
import type { FeatureStatus } from '@/lib/lifecycle/feature';
import type { GateSwitch } from '@/lib/lifecycle/recipes/gate-switch';
import { describeNeeds } from './needs';
import { capitalised, listed, onOff } from './wording';

function purposeOf({ isLegacy, value, gates, name }: GateSwitch): string {
  if (isLegacy) return value ? 'keep the old behaviour' : 'end the old behaviour';
  return gates[0] === name ? `turn it ${onOff(value)}` : 'make it work';
}

/** What a gate's recipes do. */
export function describeSwitch(change: GateSwitch): string {
  const { release, name, value, gates, components, componentsKnown, apiVersions, config, caution } = change;
  const [given, settings] = partition(config, ({ kind }) => kind === 'other');
  const actions = compact([
    gates.length > 0 &&
      `set ${listed(gates)} to ${value} on ${componentsKnown ? listed(components) : 'every component'}`,
    apiVersions.length > 0 && `have the API server serve ${listed(apiVersions)}`,
    settings.length > 0 && `see that ${describeNeeds(settings)}`,
  ]);
  return compact([
    `To ${purposeOf(change)} in ${release}, ${actions.join(', and ')}.`,
    gates.length > 0 && !gates.includes(name) && `${name} itself needs no setting.`,
    given.length > 0 && `It also needs ${listed(given.map((need) => need.name))}.`,
    caution,
    !componentsKnown && 'It is not known which components read it; those that do not will ignore it.',
  ]).join(' ');
}

/** Why a version has no recipe. */
export function describeNoSwitch({ outcome, state, gate }: FeatureStatus, version: string): string {
  if (outcome === 'gone') return `No setting brings the feature back in ${version}.`;
  if (outcome === 'moved') return `${version} does not have this gate: set ${gate.fate!.setting} instead.`;
  if (!state) return `${version} does not have this gate${outcome === 'works' ? ', and needs nothing set' : ''}.`;
  if (outcome === 'not-yet' || (!state.locked && gate.feature?.alwaysIn))
    return `Setting the gate changes nothing in ${version}.`;
  const lock = state.locked ? 'it is locked' : 'a gate that is tied to it is locked';
  return `${capitalised(lock)} in ${version}, so it is always ${onOff(outcome === 'works')} there.`;
}
