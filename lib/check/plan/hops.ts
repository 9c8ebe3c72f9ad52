import { pick } from 'es-toolkit';
import { notesBetween } from '@/lib/lifecycle/action-notes';
import { compareVersions } from '@/lib/lifecycle/version';
import { allFindings, type DefaultChange, type Finding, type GateFinding, type Hop, type Report } from '../model';
import { noteWords } from '../report/plan';
import { bySeverity } from '../report/summary';
import { noteSorter } from './notes';
import type { Route } from './route';
import { oldestKubelet } from './skew';

/** One hop for each minor. A patch on the way belongs to the hop that passes it. */
function emptyHops({ stops, from, to }: Route): { hops: Hop[]; hopTo: (stop: number) => Hop } {
  const between = stops.filter(({ minor }) => minor !== from!.minor && minor !== to.minor);
  const ends = [from!, ...between, to];
  const hops = ends.slice(1).map((end, position): Hop => {
    const start = ends[position]!;
    return {
      from: start.version,
      to: end.version,
      oldestKubelet: compareVersions(start.minor, end.minor) < 0 ? oldestKubelet(end.minor) : null,
      before: [],
      after: [],
      defaultChanges: [],
      notes: [],
    };
  });
  const hopTo = (stop: number) =>
    hops[Math.max(0, ends.findLastIndex(({ minor }) => minor === stops[stop]!.minor) - 1)]!;
  return { hops, hopTo };
}

const subjectOf = (finding: Finding | GateFinding) => ({
  ...('gate' in finding ? pick(finding, ['gate', 'value']) : { gate: finding.label, value: '' }),
  ...pick(finding, ['kind', 'label', 'component', 'file', 'line']),
});

type Findings = Pick<Report, 'findings' | 'options' | 'workloads' | 'receivers'>;

/** The move from the running release to the target, hop by hop. */
export function planOf(route: Route, report: Findings, defaults: DefaultChange[]): Hop[] {
  if (!route.from || route.from.version === route.to.version) return [];
  const { hops, hopTo } = emptyHops(route);
  for (const change of defaults) {
    hopTo(route.stops.findIndex(({ version }) => version === change.release)).defaultChanges.push(change);
  }

  for (const finding of bySeverity(allFindings(report))) {
    for (const { action, stop, when, deadline, edits, message } of finding.changes) {
      const arrives = stop > 0 && when === 'on-arrival';
      // A manifest is changed ahead of the move, and comes with no binary.
      const task = { action, ...subjectOf(finding), withMove: arrives && finding.kind !== 'workload', edits, message };
      hopTo(stop)[stop === 0 || arrives ? 'before' : 'after'].push(task);
      if (stop > 0 && deadline !== undefined && hopTo(deadline) !== hopTo(stop)) {
        const reminder = `Make sure that ${Object.keys(edits)[0] ?? 'it'} is gone: ${route.stops[deadline]!.version} refuses it.`;
        hopTo(deadline).before.push({ ...task, message: reminder });
      }
    }
  }

  const sort = noteSorter(route, report);
  const listed = new Set<string>();
  for (const hop of hops) {
    for (const note of notesBetween(route.index.rules.notes, hop.from, hop.to).filter(({ id }) => !listed.has(id))) {
      const { concerns, settings } = sort(note);
      listed.add(note.id);
      hop.notes.push({ ...note, concerns });
      const message = `${noteWords(note)} (Release note${note.prs[0] ? ` #${note.prs[0]}` : ''}, model-written gist.)`;
      for (const finding of settings)
        hop.before.push({ action: 'note', ...subjectOf(finding), withMove: true, edits: {}, message });
    }
  }
  return hops;
}
