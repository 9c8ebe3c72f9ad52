import { notesBetween } from '@/lib/lifecycle/action-notes';
import { compareVersions } from '@/lib/lifecycle/version';
import type { DefaultChange, Finding, Hop, Task } from '../model';
import { bySeverity } from '../report/summary';
import type { Route } from './route';
import type { Change } from './schedule';
import { oldestKubelet } from './skew';

/** One hop for each minor. A patch on the way belongs to the hop that passes it. */
function emptyHops({ index, stops, from, to }: Route): { hops: Hop[]; hopTo: (stop: number) => Hop } {
  const between = stops.filter(({ minor }) => minor !== from!.minor && minor !== to.minor);
  const ends = [from!, ...between, to];
  const listed = new Set<string>();
  const hops = ends.slice(1).map((end, position): Hop => {
    const start = ends[position]!;
    const notes = notesBetween(index.rules.notes, start.version, end.version).filter(({ id }) => !listed.has(id));
    for (const { id } of notes) listed.add(id);
    return {
      from: start.version,
      to: end.version,
      oldestKubelet: compareVersions(start.minor, end.minor) < 0 ? oldestKubelet(end.minor) : null,
      before: [],
      after: [],
      defaultChanges: [],
      notes,
    };
  });
  const hopTo = (stop: number) =>
    hops[Math.max(0, ends.findLastIndex(({ minor }) => minor === stops[stop]!.minor) - 1)]!;
  return { hops, hopTo };
}

/** The move from the running release to the target, hop by hop. */
export function planOf(
  route: Route,
  findings: Finding[],
  changesOf: (finding: Finding) => Change[],
  defaults: DefaultChange[],
): Hop[] {
  if (!route.from || route.from.version === route.to.version) return [];
  const { hops, hopTo } = emptyHops(route);
  for (const change of defaults) {
    hopTo(route.stops.findIndex(({ version }) => version === change.release)).defaultChanges.push(change);
  }

  for (const finding of bySeverity(findings)) {
    const { gate, value, component, file, line } = finding;
    for (const { action, stop, when, deadline, edits, message } of changesOf(finding)) {
      const withMove = stop > 0 && when === 'on-arrival';
      const task: Task = { action, gate, value, component, file, line, withMove, edits, message };
      hopTo(stop)[stop === 0 || withMove ? 'before' : 'after'].push(task);
      if (stop > 0 && deadline !== undefined && hopTo(deadline) !== hopTo(stop)) {
        const reminder = `Make sure that ${Object.keys(edits)[0]} is gone: ${route.stops[deadline]!.version} refuses it.`;
        hopTo(deadline).before.push({ ...task, message: reminder });
      }
    }
  }
  return hops;
}
