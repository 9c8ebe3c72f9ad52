import { kebabCase } from 'es-toolkit';
import type { GradedStep } from '@/lib/lifecycle/changes';
import type { Comparison } from '@/lib/lifecycle/comparison';
import { notesOfSteps } from '@/lib/lifecycle/comparison-notes';
import type { Note, Run } from '@/lib/lifecycle/model';
import { notesThatMade } from '@/lib/lifecycle/notes';
import type { ReleaseReport } from '@/lib/lifecycle/release-report';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { cellAt, runAt } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import type { GateMatches } from '@/lib/search/gate-matches';
import { caveatOn } from '@/lib/text/caveats';
import { withRisk } from '@/lib/text/action-notes';
import { ACTION_WORDS } from '@/lib/text/comparison';
import { KIND_TITLES } from '@/lib/text/release';
import { briefState, describeState, describeStep, listed, releaseSpan, sigName, statusAt } from '@/lib/text/wording';
import { describeFilters } from '@/lib/timeline/describe-filters';
import { NO_FILTERS, showsPlans, timelinePath, type Filters } from '@/lib/timeline/filters';
import { describePlan } from '@/lib/timeline/future';
import type { Timeline } from '@/lib/timeline/lanes';
import { asOf, selectLanes } from '@/lib/timeline/select';
import { comparePath, releasePath, withQuery } from '@/lib/urls';
import type { Table } from './table';

/** A title names every filter. A file's name has only the SIGs, since scripts rely on it. */
function titled(subject: string, given: Partial<Filters>): Pick<Table, 'title' | 'fileName'> {
  const filters = { ...NO_FILTERS, ...given };
  const name = filters.sig.length > 0 ? `${subject} SIG ${listed(filters.sig.map(sigName))}` : subject;
  return { title: subject + describeFilters(filters), fileName: kebabCase(name.replace(/[^\w ]/g, ' ')) };
}

const withPullRequests = (notes: Note[]) => ({ prs: notes.flatMap(({ prs }) => prs), notes });
const describeRun = (run: Run) => `${briefState(run)} ${releaseSpan(run.from, run.to)}`;

export function timelineTable(
  catalog: CatalogIndex,
  timeline: Timeline,
  filters: Filters,
  matches: GateMatches,
): Table {
  const release = asOf(filters, timeline);
  return {
    ...titled(`Kubernetes feature gates as of ${release}`, filters),
    path: timelinePath({ ...filters, release }),
    caveat: caveatOn(resolveTarget(catalog.releases, release)!),
    columns: [
      'gate',
      'sig',
      'status',
      'stage',
      'default',
      'locked',
      'basis',
      'removedIn',
      'history',
      ...(showsPlans(filters) ? ['plan'] : []),
    ],
    rows: selectLanes(timeline, filters, matches).lanes.map((lane) => {
      const run = runAt(lane.history, release);
      return {
        gate: lane.name,
        sig: lane.sig,
        status: statusAt(lane, release),
        stage: run?.stage ?? null,
        default: run?.default ?? null,
        locked: run?.locked ?? null,
        basis: cellAt(catalog.findGate(lane.name)!, release)?.basis ?? null,
        removedIn: lane.removedIn,
        history: lane.history.map(describeRun).join('; '),
        ...(showsPlans(filters) && { plan: lane.plan && describePlan(lane.plan) }),
      };
    }),
  };
}

export function releaseTable(
  catalog: CatalogIndex,
  { target, steps, patchSteps, actionNotes }: ReleaseReport,
  sigs: string[],
  gates: string[] = [],
): Table {
  const row = (step: GradedStep, group: string, change: string) => ({
    group,
    gate: step.gate,
    sig: catalog.findGate(step.gate)!.sig,
    change,
    basis: step.basis,
    ...withPullRequests(
      notesThatMade({ ...step, release: 'since' in step ? step.release : target.minor }, catalog.notesOf(step.gate)),
    ),
  });
  return {
    ...titled(`Feature gate changes in Kubernetes ${target.version}`, { sig: sigs, gates }),
    path: withQuery(releasePath(target.version), { sig: sigs }),
    caveat: caveatOn(target),
    columns: ['group', 'gate', 'sig', 'change', 'basis', 'prs'],
    way: { actionNotes, downgrade: false },
    rows: [
      ...steps.map((step) => row(step, KIND_TITLES[step.kinds[0]!], describeStep(step))),
      ...patchSteps.map((step) =>
        row(step, 'In patch releases', `${describeStep(step)}, after ${step.since} and by ${step.release}`),
      ),
    ],
  };
}

export const acceptedTable = ({ target, present }: ReleaseReport, sigs: string[], gates: string[] = []): Table => ({
  ...titled(`Feature gates of Kubernetes ${target.version}`, { sig: sigs, gates }),
  path: `${withQuery(releasePath(target.version), { sig: sigs })}#gates`,
  caveat: caveatOn(target),
  columns: ['gate', 'sig', 'stage', 'default', 'locked', 'basis'],
  rows: present.map(({ gate, state, basis }) => ({ gate: gate.name, sig: gate.sig, ...state, basis })),
});

export function comparisonTable(
  catalog: CatalogIndex,
  comparison: Comparison,
  sigs: string[],
  gates: string[] = [],
): Table {
  const { from, to, downgrade, differences, actionNotes } = comparison;
  return {
    ...titled(`${downgrade ? 'Downgrading' : 'Upgrading'} Kubernetes ${from.version} to ${to.version}`, {
      sig: sigs,
      gates,
    }),
    path: withQuery(comparePath(from.version, to.version), { sig: sigs }),
    caveat: caveatOn(from, to),
    columns: ['group', 'gate', 'sig', 'before', 'after', 'steps', 'prs'],
    way: { actionNotes: actionNotes.map((note) => withRisk(note, downgrade)), downgrade },
    rows: differences.map((difference) => ({
      group: ACTION_WORDS[difference.action].title,
      gate: difference.gate.name,
      sig: difference.gate.sig,
      before: describeState(difference.before),
      after: describeState(difference.after),
      steps: difference.steps.map((step) => `${step.release}: ${describeStep(step, downgrade)}`).join('. '),
      ...withPullRequests(notesOfSteps(difference, comparison, catalog).flatMap(({ notes }) => notes)),
    })),
  };
}
