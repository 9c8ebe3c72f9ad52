import { groupBy, isUndefined, omitBy, sortBy, takeRightWhile } from 'es-toolkit';
import type { Option, OptionData, OptionEvent, OptionId, OptionRun } from '@/lib/lifecycle/options';
import { addMinors, compareVersions, minorRange } from '@/lib/lifecycle/version';
import { readMinors } from './minor-lists';
import type { AuthoredOption, OptionRows, ProbedOption } from './schemas';

type Change = 'added' | 'removed';
type Dated = { change: Change; event: OptionEvent };

export const labelOf = ({ component, kind, name }: OptionId) => `${component} ${kind} ${name}`;

const authoredChanges = (rows: AuthoredOption[]): Dated[] =>
  rows
    .flatMap((row) =>
      (['added', 'removed'] as const).flatMap((change) => (row[change] ? { change, event: row[change] } : [])),
    )
    .sort((a, b) => compareVersions(a.event.release, b.event.release));

/** Where two probed minors differ and no row says when, the later one is blamed: nothing is refused on a guess. */
function probedChanges(accepted: string[], probed: string[], authored: Dated[]): Dated[] {
  return probed.slice(1).flatMap((release, index): Dated[] => {
    const before = probed[index]!;
    if (accepted.includes(before) === accepted.includes(release)) return [];
    const change = accepted.includes(release) ? 'added' : 'removed';
    const window = minorRange(addMinors(before, 1), release);
    if (authored.some((one) => one.change === change && window.includes(one.event.release))) return [];
    return [{ change, event: { release, basis: window.length === 1 ? 'binary' : 'inferred' } }];
  });
}

function runsOf(changes: Dated[], label: string): OptionRun[] {
  const runs: OptionRun[] = changes[0]?.change === 'added' ? [] : [{}];
  for (const { change, event } of changes) {
    const open = runs.length > 0 && !runs.at(-1)!.removed;
    if (open === (change === 'added'))
      throw new Error(`options.jsonl: ${label} is ${change} twice by ${event.release}.`);
    if (change === 'added') runs.push({ added: event });
    else runs.at(-1)!.removed = event;
  }
  return runs;
}

/** Only a deprecation that lasted counts: some were taken back. */
function probedDeprecation(seen: ProbedOption, probed: string[]): Partial<Option> {
  const accepted = readMinors(seen.accepted);
  const since = (list?: string) => takeRightWhile(accepted, (minor) => readMinors(list).includes(minor))[0];
  const deprecatedIn = since(seen.deprecated) ?? since(seen.prefersConfigFile);
  if (!deprecatedIn) return {};
  return {
    deprecatedIn,
    deprecationUndated: probed.includes(addMinors(deprecatedIn, -1)) ? undefined : true,
    prefersConfigFile: since(seen.deprecated) ? undefined : true,
  };
}

function assemble(id: OptionId, seen: ProbedOption | undefined, rows: AuthoredOption[], probed: string[]): Option {
  const accepted = readMinors(seen?.accepted);
  const betweenBinaries = ({ release }: OptionEvent) =>
    seen && probed.includes(release) && probed.includes(addMinors(release, -1));
  const authored = authoredChanges(rows).map(({ change, event }): Dated => ({
    change,
    event: betweenBinaries(event) ? { ...event, basis: 'binary' } : event,
  }));
  const changes = [...authored, ...(seen ? probedChanges(accepted, probed, authored) : [])].sort((a, b) =>
    compareVersions(a.event.release, b.event.release),
  );

  const said = <Key extends keyof AuthoredOption>(key: Key) => rows.findLast((row) => row[key])?.[key];
  const details = {
    unprobed: seen ? undefined : true,
    ...(said('deprecatedIn') ? { deprecatedIn: said('deprecatedIn') } : seen && probedDeprecation(seen, probed)),
    inertFrom: said('inertFrom'),
    replacement: said('replacement'),
    advice: said('advice'),
    needsGate: said('needsGate'),
    backportedTo: said('backportedTo'),
  } satisfies Partial<Option>;
  return { ...id, runs: runsOf(changes, labelOf(id)), ...omitBy(details, isUndefined) };
}

/** Joins what the binaries said to the authored rows, which date what happened between them. */
export function assembleOptions({ releases, probed, authored }: OptionRows): OptionData {
  const probedMinors = releases.flatMap(({ release, probed }) => (probed ? release : []));
  const named = authored.flatMap((row) =>
    row.components.flatMap((component) => row.names.map((name) => ({ component, kind: row.kind, name, row }))),
  );
  const rowsOf = groupBy(named, labelOf);
  const seen = new Map(probed.map((one) => [labelOf(one), one]));
  const ids = new Map([...probed, ...named].map((one) => [labelOf(one), one]));

  const options = sortBy([...ids.values()], [labelOf]).map(({ component, kind, name }) => {
    const label = labelOf({ component, kind, name });
    const rows = rowsOf[label]?.map(({ row }) => row) ?? [];
    return assemble({ component, kind, name }, seen.get(label), rows, probedMinors);
  });
  return { releases, options };
}
