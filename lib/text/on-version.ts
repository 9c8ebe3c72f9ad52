import {
  featureAt,
  formerSelves,
  isIgnored,
  isLegacySwitch,
  lineOf,
  unmetNeeds,
  type FeatureGate,
  type FeatureStatus,
  type Overrides,
  type Version,
} from '@/lib/lifecycle/feature';
import type { State } from '@/lib/lifecycle/model';
import type { Target } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';
import { andOnceClause, givenClause, onlyOnceClause } from './needs';
import { listed, onOff, stageWord } from './wording';

/** The gate that controls the feature, as the reader who asked about another must hear of it. */
function gateSubject(asked: FeatureGate, { gate }: FeatureStatus, gates: FeatureGate[]): string {
  if (gate === asked) return 'the gate';
  return lineOf(asked, gates).includes(gate)
    ? `the gate that replaced it, ${gate.name},`
    : `the gate, then named ${gate.name},`;
}

function describeState({ stage, default: on, locked }: State, { outcome }: FeatureStatus): string {
  const is = `is ${stageWord(stage)}`;
  if (on === null) return is;
  if (locked) return `${is} and locked ${onOff(on)}`;
  return on && outcome === 'works' ? is : `${is} and ${onOff(on)} by default`;
}

/** Why a version that is before the gate's removal lacks it. */
function describeAbsence(gate: FeatureGate, { minor }: Version, gates: FeatureGate[]): string {
  const firstOf = ({ cells }: FeatureGate) =>
    cells.find(({ release }) => compareVersions(release, minor) >= 0)?.release;
  const first = formerSelves(gate, gates).findLast(firstOf) ?? gate;
  const next = firstOf(first);
  if (next === minor) return `does not exist: other patches of ${next} have it`;
  return `does not exist${next ? `: it comes in ${next}` : ''}${first === gate ? '' : `, as ${first.name}`}`;
}

const isRemoved = ({ removedIn }: FeatureGate, { minor }: Version): boolean =>
  removedIn !== null && compareVersions(removedIn, minor) <= 0;

function gateClause(asked: FeatureGate, status: FeatureStatus, version: Version, gates: FeatureGate[]): string {
  const { gate, state, outcome } = status;
  const subject = gateSubject(asked, status, gates);
  if (!state) {
    if (isRemoved(gate, version))
      return gate.scope === 'kubectl'
        ? 'kubectl ignores the variable'
        : `${subject} is gone, and setting it is an error`;
    if (outcome === 'not-yet') return `${subject} ${describeAbsence(gate, version, gates)}`;
    return `${subject} comes only in ${gate.cells[0]!.release}, and setting it is an error`;
  }
  if (outcome === 'gone') return `it went in ${gate.feature!.goneIn}, and ${subject} does not bring it back`;
  if (outcome === 'not-yet') return `${subject} is there, but the feature comes in ${gate.feature!.arrivesIn}`;
  if (isIgnored(gate, version)) return `${subject} is ${stageWord(state.stage)}, and changes nothing`;
  return `${subject} ${describeState(state, status)}`;
}

function featureClause(status: FeatureStatus): string | null {
  const { outcome, always, gate, state } = status;
  switch (outcome) {
    case 'works':
      return (always ? 'it always works' : 'it works by default') + givenClause(status);
    case 'needs-more':
      return onlyOnceClause(status);
    case 'opt-in':
      return `it works only when turned on${andOnceClause(status)}`;
    case 'off': {
      const blocking = unmetNeeds(status).flatMap(({ kind, name }) => (kind === 'gate' ? name : []));
      return blocking.length > 0 ? `it cannot work, for want of ${listed(blocking)}` : 'it is always off';
    }
    case 'gone':
      return 'the feature no longer works';
    case 'moved':
      return `it is chosen with ${gate.fate!.setting}`;
    case 'not-yet':
      return state && 'it does not work yet';
    case 'unknown':
      return state && 'its default is not known';
  }
}

function legacyClause(status: FeatureStatus): string | null {
  const { outcome, gate, state } = status;
  const { keeps } = gate.feature!;
  if (outcome === 'works')
    return state ? `this legacy switch is on by default, and keeps ${keeps}` : `no switch is needed to keep ${keeps}`;
  if (outcome === 'opt-in')
    return `this legacy switch brings back ${keeps} only when turned on${andOnceClause(status)}`;
  return outcome === 'off' || outcome === 'gone' ? `nothing brings back ${keeps}` : featureClause(status);
}

function endingClause(status: FeatureStatus, ends: string): string | null {
  if (status.outcome === 'works') return status.always ? `it always ends ${ends}` : `by default it ends ${ends}`;
  if (status.outcome === 'opt-in') return `it ends ${ends} only when turned on${andOnceClause(status)}`;
  return featureClause(status);
}

/** What a status means for the feature, or for an old behaviour. Null where only its gate can tell. */
function describeOutcome(status: FeatureStatus): string | null {
  if (isLegacySwitch(status.gate)) return legacyClause(status);
  const ends = status.gate.feature?.ends;
  return ends ? endingClause(status, ends) : featureClause(status);
}

/** "On 1.31 it works by default: the gate is beta." */
export function describeFeatureAt(
  gate: FeatureGate,
  target: Version & Pick<Target, 'version'>,
  gates: FeatureGate[],
  overrides: Overrides = {},
): string {
  const status = featureAt(gate, target, gates, overrides);
  const clauses = [describeOutcome(status), gateClause(gate, status, target, gates)];
  return `On ${target.version} ${clauses.filter(Boolean).join(': ')}.`;
}
