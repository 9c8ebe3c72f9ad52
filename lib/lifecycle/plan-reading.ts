// What the KEPs said of each gate's next step, at any date.
import { groupBy, isEqual, mapValues } from 'es-toolkit';
import type { Catalog, Gate, Kep, PlanRevision } from './model';
import { cellAt, firstRelease } from './state';
import { compareVersions, minorsBetween } from './version';

export type PlanSources = Pick<Catalog, 'gates' | 'keps' | 'planRevisions' | 'releases' | 'notes'>;
export type Milestone = Kep['milestones'][number];
export type NextStage = 'beta' | 'ga';

export interface NextStep {
  kep: number;
  stage: NextStage;
  release: string;
  /** When its KEP's milestones had last changed. */
  revised: string;
}

// Further out than this, a milestone is a placeholder such as v1.99.
const FARTHEST_PLAN = 12;

export const isPlaceholder = ({ release }: Milestone, newest: string): boolean =>
  minorsBetween(newest, release) > FARTHEST_PLAN;

/** The first release, up to `newest`, in which the gate was at this stage or past it. */
export const reachedIn = ({ cells }: Pick<Gate, 'cells'>, stage: NextStage, newest: string): string | null =>
  cells.find((cell) => [stage, 'ga'].includes(cell.stage) && compareVersions(cell.release, newest) <= 0)?.release ??
  null;

export class PlanReader {
  readonly #revisions: Record<number, PlanRevision[]>;
  readonly #gates: Record<number, { gate: Gate }[]>;

  constructor({ gates, planRevisions }: Pick<PlanSources, 'gates' | 'planRevisions'>) {
    // A sync without history may have seen a revision that a later one found the commit of.
    const isNews = (one: PlanRevision, at: number, all: PlanRevision[]) =>
      !isEqual(one.milestones, all[at - 1]?.milestones);
    this.#revisions = mapValues(
      groupBy(planRevisions, ({ kep }) => kep),
      (revisions) => revisions.filter(isNews),
    );
    this.#gates = groupBy(
      gates.flatMap((gate) => gate.keps.map((kep) => ({ kep, gate }))),
      ({ kep }) => kep,
    );
  }

  /** Oldest first. */
  revisionsOf(kep: number): PlanRevision[] {
    return this.#revisions[kep] ?? [];
  }

  gatesOf(kep: number): Gate[] {
    return this.#gates[kep]?.map(({ gate }) => gate) ?? [];
  }

  /** Of a gate that is alpha or beta in `newest`, by the first of its KEPs that had a plan for it on `date`. */
  nextStep(gate: Gate, newest: string, date: string): NextStep | null {
    const now = cellAt(gate, newest)?.stage;
    if (now !== 'alpha' && now !== 'beta') return null;
    const stages: NextStage[] = now === 'alpha' ? ['beta', 'ga'] : ['ga'];
    for (const kep of gate.keps) {
      const revision = this.revisionsOf(kep).findLast((one) => one.date <= date);
      const [next] = stages.flatMap((stage) => revision?.milestones.filter((one) => one.stage === stage) ?? []);
      if (!revision || !next || isPlaceholder(next, newest)) continue;
      const step = { kep, stage: next.stage as NextStage, release: next.release, revised: revision.date };
      return this.#isAbout(gate, step, newest) ? step : null;
    }
    return null;
  }

  /** A KEP's lesser gates come later or stay behind on purpose, so a milestone that another one met is not theirs. */
  #isAbout(gate: Gate, { stage, release }: NextStep, newest: string): boolean {
    if (compareVersions(release, newest) > 0) return true;
    const metByAnother = gate.keps
      .flatMap((kep) => this.gatesOf(kep))
      .some((other) => other.name !== gate.name && reachedIn(other, stage, newest));
    return !metByAnother && compareVersions(release, firstRelease(gate)) > 0;
  }
}
