import { uniq } from 'es-toolkit';
import { availabilityOf, heldSince, type Availability } from '@/lib/lifecycle/availability';
import { isLegacySwitch, lineOf, unmetNeeds } from '@/lib/lifecycle/feature';
import type { Catalog, Gate } from '@/lib/lifecycle/model';
import { firstRelease, lastRun } from '@/lib/lifecycle/state';
import { andOnceClause, givenClause, onlyOnceClause } from './needs';
import { describeLegacy, listed, onOff, STAGE_NAMES, stageWord } from './wording';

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
function whenItWorks({ outcome, since, orEarlier, state, gate }: Availability, name: Naming): string {
  const verb = gate.feature?.ends ? 'On' : 'Works';
  const from = () => `${name(since!)}${orEarlier ? ' or earlier' : ''}`;
  switch (outcome) {
    case 'works':
      return `${verb} by default since ${from()}`;
    case 'needs-more':
      return `${state ? 'The gate is on by default' : 'Available by default'} since ${from()}`;
    case 'opt-in':
      return since ? `Off by default since ${from()}` : `${verb} only when turned on`;
    case 'off':
      return `Always off since ${from()}`;
    case 'gone':
      return `Dropped in ${from()}`;
    case 'moved':
      return `Chosen only by a setting since ${from()}`;
    case 'not-yet':
      return 'Does not work in any release yet';
    case 'unknown':
      return 'Not known whether it works by default';
  }
}

function featureSentence(gate: Gate, now: Availability<Gate>, catalog: StandingSource, name: Naming): string {
  const { outcome, since, alwaysSince, gate: last } = now;
  const merged = lineOf(gate, catalog.gates).some(({ fate }) => fate?.kind === 'merged');
  const under = last === gate ? '' : `, ${merged ? 'as part of' : 'under the name'} ${last.name}`;
  if (outcome === 'unknown' && last.fate) return 'The sources do not say whether the feature still works.';
  const lead = (last.feature?.ends ? `While on, it ends ${last.feature.ends}. ` : '') + whenItWorks(now, name);
  if (outcome === 'moved') return `${lead}: ${last.fate!.setting}.`;
  if (outcome === 'gone') return `${lead}${under}: the feature no longer works.`;
  if (outcome === 'needs-more') return `${lead}${under}, but ${onlyOnceClause(now)}.`;
  if (outcome === 'opt-in')
    return `${lead}${under}${since ? ': it works only when turned on' : ''}${andOnceClause(now)}.`;
  const always = alwaysSince && (alwaysSince === since ? 'cannot be turned off' : `always since ${name(alwaysSince)}`);
  return `${lead}${under}${always ? `, and ${always}` : ''}${givenClause(now)}.`;
}

const hasEnded = ({ outcome }: Availability): boolean => outcome === 'off' || outcome === 'gone';

function legacySentences(gate: Gate, now: Availability, name: Naming): string {
  const { keeps, plan } = gate.feature!;
  if (hasEnded(now)) return `A legacy switch: while on, it kept ${keeps}. That ended in ${name(now.since!)}.`;
  const opening = describeLegacy(keeps!);
  if (!now.state) return opening;
  const on = now.state.default === true;
  const since = on ? '' : ` since ${name(heldSince(gate, (run) => !run.default)!)}`;
  return `${opening} It is ${onOff(on)} by default${since}. ${plan ?? 'No release is known in which that behaviour ends.'}`;
}

const stageSince = (gate: Gate): string => heldSince(gate, ({ stage }) => stage === lastRun(gate).stage)!;

function liveGateSentence(gate: Gate, now: Availability, name: Naming): string {
  const { stage, default: on, locked } = lastRun(gate);
  const since = stageSince(gate);
  const earlier = !gate.startKnown && since === firstRelease(gate) ? ' or earlier' : '';
  const opening = `The gate has been ${stageWord(stage)} since ${name(since)}${earlier}`;
  if (on === null) return `${opening}.`;
  if (locked) return `${opening}, and is locked ${onOff(on)}.`;
  if (now.outcome === 'gone' || now.always) return `${opening}, and changes nothing.`;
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

/** A gate's headline: when the feature works, then what became of the gate. Settings stand in backticks. */
export function describeStanding(gate: Gate, catalog: StandingSource): string {
  const name = releaseNaming(catalog);
  const now = availabilityOf(gate, catalog);
  const feature = isLegacySwitch(gate) ? legacySentences(gate, now, name) : featureSentence(gate, now, catalog, name);
  return `${feature} ${gate.fate ? removedGateSentence(gate, catalog, name) : liveGateSentence(gate, now, name)}`;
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

function briefFeature(gate: Gate, now: Availability, name: Naming): string {
  if (isLegacySwitch(gate)) {
    if (hasEnded(now)) return `Legacy switch, ended in ${name(now.since!)}`;
    return now.state ? `Legacy switch, ${onOff(now.state.default === true)} by default` : 'Legacy switch';
  }
  if (now.outcome !== 'needs-more') return whenItWorks(now, name);
  const needs = uniq(unmetNeeds(now).map((need) => need.name));
  return `Since ${name(now.since!)}, but only with ${needs.length > 2 ? `${needs[0]} and more` : listed(needs)}`;
}

/** The same for a badge or a list: "Works by default since 1.29 · GA". */
export function briefStanding(gate: Gate, catalog: StandingSource): string {
  const name = releaseNaming(catalog);
  const now = availabilityOf(gate, catalog);
  const lead = briefFeature(gate, now, name);
  const wentWithItsGate = now.outcome === 'gone' && now.since === gate.removedIn && !gate.fate?.successor;
  return wentWithItsGate ? lead : `${lead} · ${briefGate(gate, catalog, name)}`;
}
