import { groupBy, partition } from 'es-toolkit';
import type { Merge, Process } from '../model';
import { parseAssignments } from './parser';
import { switchNamed } from './switches';

const NULL = /^(~|null|Null|NULL|)$/;

const isFile = ({ assignments }: Process): boolean => Boolean(assignments[0]?.entries[0]?.type);
const stepsOf = (path: string): string[] => path.split(/[\\/]/).filter(Boolean);
const parentOf = (path: string): string => stepsOf(path).slice(0, -1).join('/');

/** The folder of drop-ins that a file is in: one that ends in `.d`, or that a `--config-dir` names. */
function dropInFolder({ file }: Process, named: Set<string | undefined>): string {
  const folders = stepsOf(file).slice(0, -1);
  const depth = folders.findLastIndex((folder) => folder.endsWith('.d') || named.has(folder));
  return file.endsWith('.conf') ? folders.slice(0, depth + 1).join('/') : '';
}

/** One kubelet's sources, weakest first. */
interface Chain {
  sources: Process[];
  dropIns: Process[];
}

/** Drop-ins apply in the order of their names, over the one config file beside their folder, or the only one. */
function chainsOf(files: Process[], named: Set<string | undefined>): Chain[] {
  const { '': bases = [], ...folders } = groupBy(files, (file) => `${dropInFolder(file, named)}/`.replace(/^\/$/, ''));
  const basesIn = new Map(Object.entries(groupBy(bases, ({ file }) => `${parentOf(file)}/`)));
  const taken = new Set<Process>();
  const chains = Object.entries(folders).map(([folder, dropIns], _, { length }) => {
    const candidates = basesIn.get(`${parentOf(folder)}/`) ?? (length === 1 ? bases : []);
    const base = candidates.length === 1 ? candidates.filter((one) => !taken.has(one)) : [];
    for (const one of base) taken.add(one);
    return { sources: [...base, ...dropIns.sort((a, b) => (a.file < b.file ? -1 : +(a.file > b.file)))], dropIns };
  });
  return [...chains, ...bases.filter((base) => !taken.has(base)).map((base) => ({ sources: [base], dropIns: [] }))];
}

/** A null value stands for a drop-in's `null`, which deletes the key. */
const settingsOf = (source: Process, isDropIn: boolean) =>
  parseAssignments(source.assignments, source.receiver, 'merged')
    .filter(({ on, overriddenBy }) => on !== null && !overriddenBy)
    .map(({ name, on, entry }) => ({ name, on: isDropIn && NULL.test(entry.value ?? '') ? null : on, entry, source }));

/** What each of one kubelet's sources must know of the others. */
function mergesOf({ sources, dropIns }: Chain): Pick<Merge, 'others' | 'replaced' | 'contested'>[] {
  const settings = sources.map((source) => settingsOf(source, dropIns.includes(source)));
  const winners = new Map(settings.flat().map((setting) => [setting.name, setting]));
  const losers = settings.flat().filter(({ name, on }) => on !== null && winners.get(name)!.on !== on);
  const contested = new Set(losers.map(({ name }) => name));
  return sources.map((own, position) => {
    const others = [...winners.values()].filter(({ source, on }) => source !== own && on !== null);
    const replaced = settings[position]!.map(({ name }) => winners.get(name)!)
      .filter(({ source, on }) => source !== own || on === null)
      .map(
        ({ name, on, entry, source }) => [name, { by: `${source.file}:${entry.line}`, deleted: on === null }] as const,
      );
    return { others: new Map(others.map(({ name, on }) => [name, on!])), replaced: new Map(replaced), contested };
  });
}

/** What any of several kubelets' sources may add: only their switches, and the names that they disagree on, matter. */
function possibleMerge(sources: Process[]): Pick<Merge, 'others' | 'contested'> {
  const settings = sources.flatMap((source) => settingsOf(source, false));
  const last = new Map(settings.map(({ name, on }) => [name, on!]));
  return {
    others: new Map([...last].filter(([name]) => switchNamed(name))),
    contested: new Set(settings.filter(({ name, on }) => last.get(name) !== on).map(({ name }) => name)),
  };
}

/**
 * A kubelet takes its config file, then its drop-ins, then its flags. One set of flags and one of files are taken for
 * the same kubelet's; among more, which belong together is not known.
 */
export function mergeKubelets(processes: Process[]): Process[] {
  const kubelets = processes.filter(({ receiver }) => receiver.component === 'kubelet');
  const named = new Set(kubelets.flatMap(({ flags }) => flags?.['config-dir'] ?? []).map((dir) => stepsOf(dir).at(-1)));
  const [files, flags] = partition(
    kubelets.filter(({ assignments }) => assignments.length > 0),
    isFile,
  );
  const chains = chainsOf(files, named);
  const paired = chains.length === 1 && flags.length === 1 && flags[0]!.source !== 'installer';
  const possible = !paired && files.length > 0 && flags.length > 0 ? possibleMerge([...files, ...flags]) : null;
  if (paired) chains[0]!.sources.push(flags[0]!);
  else for (const source of flags) chains.push({ sources: [source], dropIns: [] });

  const merges = new Map<Process, Merge>();
  for (const [kubelet, chain] of chains.entries()) {
    if (!possible && chain.sources.length === 1 && chain.dropIns.length === 0) continue;
    const lacksBase = chain.dropIns.includes(chain.sources[0]!);
    mergesOf(chain).forEach(({ others, replaced, contested }, position) => {
      const source = chain.sources[position]!;
      merges.set(source, {
        kubelet,
        others: new Map([...(possible?.others ?? []), ...others]),
        replaced,
        contested: possible?.contested ?? contested,
        checkedAlone: !isFile(source) && source.source !== 'installer',
        incomplete: lacksBase || possible !== null,
      });
    });
  }
  return processes.map((process) => (merges.has(process) ? { ...process, merge: merges.get(process) } : process));
}
