import { availabilityOf, heldSince, lineOf, type Availability } from '@/lib/lifecycle/availability';
import type { Catalog, Gate } from '@/lib/lifecycle/model';
import { firstRelease, lastRun } from '@/lib/lifecycle/state';
import { onOff, STAGE_NAMES, stageWord } from './wording';

export type StandingSource = Pick<Catalog, 'gates' | 'releases'>;
type Naming = (release: string) => string;

const isProvisional = (release: string | null, { releases }: StandingSource): boolean =>
  releases.some(({ version, basis }) => version === release && basis === 'provisional');

/** Names releases for one text, and says "(provisional)" the first time that it applies. */
function releaseNaming(catalog: StandingSource): Naming {
  const named = new Set<string>();
  return (release) => {
    const first = !named.has(release);
    named.add(release);
    return first && isProvisional(release, catalog) ? `${release} (provisional)` : release;
  };
}

/** "Works by default since 1.29". */
function whenItWorks({ kind, since, orEarlier }: Availability, name: Naming): string {
  const from = since && `${name(since)}${orEarlier ? ' or earlier' : ''}`;
  return {
    'by-default': `Works by default since ${from}`,
    'opt-in': from ? `Off by default since ${from}` : 'Works only when turned on',
    'always-off': `Always off since ${from}`,
    dropped: `Dropped in ${from}`,
    'by-setting': `Chosen only by a setting since ${from}`,
    unknown: 'Not known whether it works by default',
  }[kind];
}

function featureSentence(gate: Gate, catalog: StandingSource, name: Naming): string {
  const availability = availabilityOf(gate, catalog.gates);
  const line = lineOf(gate, catalog.gates);
  const { kind, since, alwaysSince } = availability;
  const last = line.at(-1)!;
  const merged = line.some(({ fate }) => fate?.kind === 'merged');
  const under = last === gate ? '' : `, ${merged ? 'as part of' : 'under the name'} ${last.name}`;
  const lead = whenItWorks(availability, name);
  if (kind === 'by-setting') return `${lead}: ${last.fate!.setting}.`;
  if (kind === 'dropped') return `${lead}${under}: the feature no longer works.`;
  if (kind === 'unknown' && last.fate) return 'The sources do not say whether the feature still works.';
  if (kind === 'opt-in' && since) return `${lead}${under}: it works only when turned on.`;
  if (!alwaysSince) return `${lead}${under}.`;
  return `${lead}${under}, and ${alwaysSince === since ? 'cannot be turned off' : `always since ${name(alwaysSince)}`}.`;
}

const stageSince = (gate: Gate): string => heldSince(gate, ({ stage }) => stage === lastRun(gate).stage)!;

function liveGateSentence(gate: Gate, name: Naming): string {
  const { stage, default: on, locked } = lastRun(gate);
  const since = stageSince(gate);
  const earlier = !gate.startKnown && since === firstRelease(gate) ? ' or earlier' : '';
  const opening = `The gate has been ${stageWord(stage)} since ${name(since)}${earlier}`;
  if (on === null) return `${opening}.`;
  if (locked) return `${opening}, and is locked ${onOff(on)}.`;
  return on && locked === false ? `${opening}, and can still be turned off.` : `${opening}.`;
}

function removedGateSentence(gate: Gate, { gates }: StandingSource, name: Naming): string {
  const { kind, successor } = gate.fate!;
  const release = name(gate.removedIn!);
  if (gate.scope === 'kubectl') return `From ${release} kubectl ignores the variable.`;
  if (kind === 'renamed') {
    const { removedIn } = lineOf(gate, gates)[1]!;
    const rest = removedIn ? `, which is gone from ${name(removedIn)}` : ': change your configs in that upgrade';
    return `In ${release} the gate was renamed to ${successor}${rest}.`;
  }
  // Where the setting could still change something, deleting it early would too.
  const idle = kind === 'always-on' ? lastRun(gate).default === true : lastRun(gate).locked;
  return `The gate is gone from ${release}: take it out of your configs${idle ? '' : ' in that upgrade'}.`;
}

/** A gate's headline: when the feature works, then what became of the gate. */
export function describeStanding(gate: Gate, catalog: StandingSource): string {
  const name = releaseNaming(catalog);
  const feature = featureSentence(gate, catalog, name);
  return `${feature} ${gate.fate ? removedGateSentence(gate, catalog, name) : liveGateSentence(gate, name)}`;
}

function briefGate(gate: Gate, catalog: StandingSource, name: Naming): string {
  if (!gate.fate) {
    const since = stageSince(gate);
    return STAGE_NAMES[lastRun(gate).stage] + (isProvisional(since, catalog) ? ` in ${name(since)}` : '');
  }
  const { kind } = gate.fate;
  const deed = kind === 'renamed' || kind === 'merged' ? kind : 'removed';
  return isProvisional(gate.removedIn, catalog)
    ? `gate likely ${deed} in ${name(gate.removedIn!)}`
    : `gate ${deed} in ${gate.removedIn}`;
}

/** The same for a badge or a list: "Works by default since 1.29 · GA". */
export function briefStanding(gate: Gate, catalog: StandingSource): string {
  const name = releaseNaming(catalog);
  const availability = availabilityOf(gate, catalog.gates);
  const lead = whenItWorks(availability, name);
  return availability.kind === 'dropped' && !gate.fate?.successor
    ? lead
    : `${lead} · ${briefGate(gate, catalog, name)}`;
}
