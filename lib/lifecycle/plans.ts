import type { Gate, Kep } from './model';
import { oncePer } from './once-per';
import { chanceOf, daysBetween, kindOf, tallyOf, trialsOf, type PlanKind, type Tally } from './plan-chances';
import { isPlaceholder, PlanReader, type Milestone, type NextStep, type PlanSources } from './plan-reading';
import { newestRelease } from './releases';
import { compareVersions } from './version';

/** An unfinished gate's planned next step. A plan, never a fact. */
export interface GateOutlook extends NextStep {
  /** Its release has come without it. `chance` is then that of a step in the next release. */
  missed: boolean;
  kind: PlanKind;
  like: Tally;
  /** The share of like plans that came true; null where there were too few. */
  chance: number | null;
  /** What its KEP plans after that. */
  after: Milestone[];
}

/** A KEP whose gates have not come yet. */
export interface AwaitedAlpha {
  kep: Kep;
  release: string;
  missed: boolean;
}

interface Plans {
  /** The date of the newest revision that is known. */
  asOf: string | null;
  reader: PlanReader;
  /** Past plans, read as long before or after a release as today's are. */
  trials: ReturnType<typeof trialsOf>;
  outlooks: Map<string, GateOutlook>;
  awaited: AwaitedAlpha[];
}

const ABANDONED = ['withdrawn', 'rejected', 'replaced', 'deferred'];

export const isPursued = ({ status }: Pick<Kep, 'status'>): boolean => !ABANDONED.includes(status ?? '');

function awaitedAlphas({ keps, gates, notes }: PlanSources, reader: PlanReader, newest: string): AwaitedAlpha[] {
  const known = new Set(gates.flatMap(({ name, aliases }) => [name, ...aliases]).map((name) => name.toLowerCase()));
  // Some features ship without the gate that their KEP names.
  const shipped = new Set(notes.flatMap((note) => (note.gist ? note.keps : [])));
  return keps.flatMap((kep) => {
    const alpha = kep.milestones.find(({ stage }) => stage === 'alpha');
    const came =
      reader.gatesOf(kep.number).length > 0 || kep.plannedGates.some((name) => known.has(name.toLowerCase()));
    if (!alpha || came || shipped.has(kep.number) || kep.plannedGates.length === 0 || kep.status !== 'implementable')
      return [];
    return isPlaceholder(alpha, newest)
      ? []
      : { kep, release: alpha.release, missed: compareVersions(alpha.release, newest) <= 0 };
  });
}

function readPlans(sources: PlanSources): Plans {
  const reader = new PlanReader(sources);
  const newest = newestRelease(sources.releases);
  const asOf =
    sources.planRevisions
      .map(({ date }) => date)
      .sort()
      .at(-1) ?? null;
  const trials = asOf && newest.date ? trialsOf(sources, reader, daysBetween(newest.date, asOf)) : [];
  const keps = new Map(sources.keps.map((kep) => [kep.number, kep]));

  function outlookOf(gate: Gate): GateOutlook | null {
    const pursued = gate.keps.filter((number) => keps.has(number) && isPursued(keps.get(number)!));
    const step = asOf && reader.nextStep({ ...gate, keps: pursued }, newest.version, asOf);
    if (!step) return null;
    const kind = kindOf(step, newest);
    const like = tallyOf(trials, kind);
    const later = step.stage === 'beta' ? reader.revisionsOf(step.kep).at(-1)!.milestones : [];
    const after = later.filter((one) => one.stage === 'ga' && !isPlaceholder(one, newest.version));
    return { ...step, missed: kind === 'missed', kind, like, chance: chanceOf(like), after };
  }
  const outlooks = sources.gates.flatMap((gate) => {
    const outlook = outlookOf(gate);
    return outlook ? [[gate.name, outlook] as const] : [];
  });
  return { asOf, reader, trials, outlooks: new Map(outlooks), awaited: awaitedAlphas(sources, reader, newest.version) };
}

/** What the KEPs plan today, worked out once for each catalog. */
export const plansIn = oncePer(readPlans);
