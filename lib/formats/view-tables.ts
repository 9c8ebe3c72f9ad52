import type { GradedStep } from '@/lib/lifecycle/changes';
import type { Comparison } from '@/lib/lifecycle/comparison';
import type { Run } from '@/lib/lifecycle/model';
import { notesThatMade } from '@/lib/lifecycle/notes';
import type { ReleaseReport } from '@/lib/lifecycle/release-report';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { cellAt, runAt } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { caveatOn } from '@/lib/text/caveats';
import { ACTION_WORDS } from '@/lib/text/comparison';
import { KIND_TITLES } from '@/lib/text/release';
import { briefState, describeState, describeStep, listed, releaseSpan, sigName, statusAt } from '@/lib/text/wording';
import { timelinePath, type Filters } from '@/lib/timeline/filters';
import type { Timeline } from '@/lib/timeline/lanes';
import { asOf, selectLanes } from '@/lib/timeline/select';
import { comparePath, releasePath, withQuery } from '@/lib/urls';
import type { Table } from './table';

const forSigs = (sigs: string[]) => (sigs.length > 0 ? `, SIG ${listed(sigs.map(sigName))}` : '');
const describeRun = (run: Run) => `${briefState(run)} ${releaseSpan(run.from, run.to)}`;

export function timelineTable(catalog: CatalogIndex, timeline: Timeline, filters: Filters): Table {
  const release = asOf(filters, timeline);
  return {
    title: `Kubernetes feature gates as of ${release}${forSigs(filters.sig)}`,
    path: timelinePath({ ...filters, release }),
    caveat: caveatOn(resolveTarget(catalog.releases, release)!),
    columns: ['gate', 'sig', 'status', 'stage', 'default', 'locked', 'basis', 'removedIn', 'history'],
    rows: selectLanes(timeline, filters).lanes.map((lane) => {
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
      };
    }),
  };
}

export function releaseTable(
  catalog: CatalogIndex,
  { target, steps, patchSteps }: ReleaseReport,
  sigs: string[],
): Table {
  const row = (step: GradedStep, group: string, change: string) => ({
    group,
    gate: step.gate,
    sig: catalog.findGate(step.gate)!.sig,
    change,
    basis: step.basis,
    prs: notesThatMade(step, catalog.notesOf(step.gate)).flatMap((note) => note.prs),
  });
  return {
    title: `Feature gate changes in Kubernetes ${target.version}${forSigs(sigs)}`,
    path: withQuery(releasePath(target.version), { sig: sigs }),
    caveat: caveatOn(target),
    columns: ['group', 'gate', 'sig', 'change', 'basis', 'prs'],
    rows: [
      ...steps.map((step) => row(step, KIND_TITLES[step.kinds[0]!], describeStep(step))),
      ...patchSteps.map((step) =>
        row(step, 'In patch releases', `${describeStep(step)}, after ${step.since} and by ${step.release}`),
      ),
    ],
  };
}

export const acceptedTable = ({ target, present }: ReleaseReport, sigs: string[]): Table => ({
  title: `Feature gates of Kubernetes ${target.version}${forSigs(sigs)}`,
  path: `${withQuery(releasePath(target.version), { sig: sigs })}#gates`,
  caveat: caveatOn(target),
  columns: ['gate', 'sig', 'stage', 'default', 'locked', 'basis'],
  rows: present.map(({ gate, state, basis }) => ({ gate: gate.name, sig: gate.sig, ...state, basis })),
});

export const comparisonTable = ({ from, to, downgrade, differences }: Comparison, sigs: string[]): Table => ({
  title: `${downgrade ? 'Downgrading' : 'Upgrading'} Kubernetes ${from.version} to ${to.version}${forSigs(sigs)}`,
  path: withQuery(comparePath(from.version, to.version), { sig: sigs }),
  caveat: caveatOn(from, to),
  columns: ['group', 'gate', 'sig', 'before', 'after', 'steps'],
  rows: differences.map(({ gate, before, after, steps, action }) => ({
    group: ACTION_WORDS[action].title,
    gate: gate.name,
    sig: gate.sig,
    before: describeState(before),
    after: describeState(after),
    steps: steps.map((step) => `${step.release}: ${describeStep(step, downgrade)}`).join('. '),
  })),
});
