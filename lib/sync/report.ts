import { isEqual } from 'es-toolkit';
import type { Catalog, Gate } from '@/lib/lifecycle/model';
import { stateOf } from '@/lib/lifecycle/state';
import type { Kept } from './keep-newer';

/** The parts of a catalog that a sync reports on. */
interface Extent extends Pick<Catalog, 'releases' | 'gates' | 'keps' | 'planRevisions'> {
  noteCount: number;
  textCount: number;
}

const MOST_NAMES = 12;

function listing(label: string, names: string[]): string[] {
  const rest = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.length > 0 ? [`${label}: ${names.slice(0, MOST_NAMES).join(', ')}${rest}`] : [];
}

const counting = (label: string, count: number): string[] =>
  count > 0 ? [`${label}: ${count.toLocaleString('en')}`] : [];

const stepsOf = (gate: Gate) => gate.history.map((run) => [run.from, stateOf(run)]);
const observedIn = ({ releases }: Extent) =>
  releases.flatMap(({ observed }) => observed.map(({ version, basis }) => `${version} (${basis})`));

const CAUSES = { older: 'an older version', 'cut short': 'only a part' };

export const describeKept = ({ checkout, cause, names }: Kept): string[] =>
  listing(`Kept what was known, since ${checkout} has ${CAUSES[cause]} of`, names);

/** What a sync changed, a line for each kind of change. */
export function describeChanges(before: Extent, after: Extent): string[] {
  const oldGates = new Map(before.gates.map((gate) => [gate.name, gate]));
  const oldReleases = new Map(before.releases.map((release) => [release.version, release]));
  const oldKeps = new Map(before.keps.map((kep) => [kep.number, kep]));
  const oldObserved = new Set(observedIn(before));
  const gatesWhere = (test: (gate: Gate, old: Gate) => unknown) =>
    after.gates
      .filter((gate) => oldGates.has(gate.name) && test(gate, oldGates.get(gate.name)!))
      .map(({ name }) => name);
  const redated = after.releases.filter(({ version, date, endOfLife }) => {
    const old = oldReleases.get(version);
    return old && (old.date !== date || old.endOfLife !== endOfLife);
  });

  const sections = {
    'New releases': after.releases.map(({ version }) => version).filter((version) => !oldReleases.has(version)),
    'Newly observed': observedIn(after).filter((observed) => !oldObserved.has(observed)),
    'New dates': redated.map(({ version }) => version),
    'New gates': after.gates.map(({ name }) => name).filter((name) => !oldGates.has(name)),
    'Changed gates': gatesWhere((gate, old) => !isEqual(stepsOf(gate), stepsOf(old))),
    'Removed gates': gatesWhere((gate, old) => gate.removedIn && !old.removedIn),
    'No longer removed': gatesWhere((gate, old) => !gate.removedIn && old.removedIn),
    'Never released after all': [...oldGates.keys()].filter((name) => !after.gates.some((gate) => gate.name === name)),
  };
  return [
    ...Object.entries(sections).flatMap(([label, names]) => listing(label, names)),
    ...counting(
      'Descriptions added or changed',
      gatesWhere((gate, old) => gate.description !== old.description).length,
    ),
    ...counting('KEPs added or changed', after.keps.filter((kep) => !isEqual(kep, oldKeps.get(kep.number))).length),
    ...counting('New revisions of plans', after.planRevisions.length - before.planRevisions.length),
    ...counting('New notes', after.noteCount - before.noteCount),
    ...counting('Notes that gained their text', after.textCount - before.textCount),
  ];
}
