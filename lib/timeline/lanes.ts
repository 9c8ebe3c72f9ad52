import { pick } from 'es-toolkit';
import { stepsOf } from '@/lib/lifecycle/changes';
import type { Basis, Gate } from '@/lib/lifecycle/model';
import { notesByGate } from '@/lib/lifecycle/notes';
import type { PlanSources } from '@/lib/lifecycle/plan-reading';
import { plansIn } from '@/lib/lifecycle/plans';
import { newestRelease, supportOf } from '@/lib/lifecycle/releases';
import type { Ended } from './endings';
import { lanePlanOf, type Awaited, type LanePlan } from './future';

type Source = 'articles' | 'release-notes' | 'none';

const FROM_GATE = [
  'name',
  'scope',
  'sig',
  'involvedSigs',
  'components',
  'aliases',
  'summary',
  'brief',
  'history',
  'removedIn',
] as const;

/** As much of a gate as the timeline filters and draws. */
export interface Lane extends Pick<Gate, (typeof FROM_GATE)[number]>, Ended {
  sources: Source[];
  /** The releases in which it changed, oldest first. */
  changedIn: string[];
  plan: LanePlan | null;
}

export interface Column {
  version: string;
  /** `plan` for a release that is still to come. */
  basis: Basis | 'plan';
  supported: boolean;
}

export interface Timeline {
  columns: Column[];
  /** By name. */
  lanes: Lane[];
  sigs: string[];
  components: string[];
  /** The date of the newest revision of any plan. */
  plansAsOf: string | null;
  awaited: Awaited[];
}

export function timelineOf(catalog: PlanSources, today: string): Timeline {
  const plans = plansIn(catalog);
  const notesOf = notesByGate(catalog.notes);
  const lanes = catalog.gates.map((gate): Lane => {
    const cited = new Set(notesOf.get(gate.name)?.map((note): Source => (note.article ? 'articles' : 'release-notes')));
    const sources: Source[] = cited.size > 0 ? [...cited] : ['none'];
    const outlook = plans.outlooks.get(gate.name);
    const changedIn = stepsOf(gate).map((step) => step.release);
    return {
      ...pick(gate, FROM_GATE),
      fate: gate.fate && pick(gate.fate, ['kind', 'needsConfig']),
      sources,
      changedIn,
      plan: outlook ? lanePlanOf(outlook, newestRelease(catalog.releases).version) : null,
    };
  });
  const distinct = (values: string[]) => [...new Set(values)].sort();
  return {
    columns: catalog.releases.map((release) => ({
      version: release.version,
      basis: release.basis,
      supported: supportOf(release, today) === 'supported',
    })),
    lanes: lanes.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1)),
    sigs: distinct(lanes.flatMap((lane) => [lane.sig, ...lane.involvedSigs])),
    components: distinct(lanes.flatMap((lane) => lane.components)),
    plansAsOf: plans.asOf,
    awaited: plans.awaited.map(({ kep, ...alpha }) => ({ ...alpha, ...pick(kep, ['number', 'title', 'sig']) })),
  };
}
