import { groupBy, partition } from 'es-toolkit';
import { readGates } from './gate-list';
import type { Merge, Receiver } from './model';
import { switchNamed } from './switches';

const NULL = /^(~|null|Null|NULL|)$/;

const isFile = ({ gates }: Receiver): boolean => Boolean(gates[0]?.type);
const stepsOf = (path: string): string[] => path.split(/[\\/]/).filter(Boolean);
const parentOf = (path: string): string => stepsOf(path).slice(0, -1).join('/');

/** The folder of drop-ins that a file is in: one that ends in `.d`, or that a `--config-dir` names. */
function dropInFolder({ file }: Receiver, named: Set<string | undefined>): string {
  const folders = stepsOf(file).slice(0, -1);
  const depth = folders.findLastIndex((folder) => folder.endsWith('.d') || named.has(folder));
  return file.endsWith('.conf') ? folders.slice(0, depth + 1).join('/') : '';
}

/** One kubelet's sources, weakest first. */
interface Chain {
  sources: Receiver[];
  dropIns: Receiver[];
}

/** Drop-ins apply in the order of their names, over the one config file beside their folder, or the only one. */
function chainsOf(files: Receiver[], named: Set<string | undefined>): Chain[] {
  const { '': bases = [], ...folders } = groupBy(files, (file) => `${dropInFolder(file, named)}/`.replace(/^\/$/, ''));
  const basesIn = new Map(Object.entries(groupBy(bases, ({ file }) => `${parentOf(file)}/`)));
  const taken = new Set<Receiver>();
  const chains = Object.entries(folders).map(([folder, dropIns], _, { length }) => {
    const candidates = basesIn.get(`${parentOf(folder)}/`) ?? (length === 1 ? bases : []);
    const base = candidates.length === 1 ? candidates.filter((one) => !taken.has(one)) : [];
    for (const one of base) taken.add(one);
    return { sources: [...base, ...dropIns.sort((a, b) => (a.file < b.file ? -1 : +(a.file > b.file)))], dropIns };
  });
  return [...chains, ...bases.filter((base) => !taken.has(base)).map((base) => ({ sources: [base], dropIns: [] }))];
}

/** A null value stands for a drop-in's `null`, which deletes the key. */
const settingsOf = (source: Receiver, isDropIn: boolean) =>
  readGates(source, 'merged')
    .filter(({ on, overriddenBy, setting }) => on !== null && !overriddenBy && !setting.ignored)
    .map(({ name, on, setting: { value, line } }) => ({
      name,
      on: isDropIn && NULL.test(value ?? '') ? null : on,
      line,
      source,
    }));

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
      .map(({ name, on, line, source }) => [name, { by: `${source.file}:${line}`, deleted: on === null }] as const);
    return { others: new Map(others.map(({ name, on }) => [name, on!])), replaced: new Map(replaced), contested };
  });
}

/** What any of several kubelets' sources may add: only their switches, and the names that they disagree on, matter. */
function possibleMerge(sources: Receiver[]): Pick<Merge, 'others' | 'contested'> {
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
export function mergeKubelets(processes: Receiver[]): Receiver[] {
  const kubelets = processes.filter(({ component }) => component === 'kubelet');
  const folders = kubelets.flatMap(({ options }) => options.filter(({ name }) => name === 'config-dir'));
  const named = new Set(folders.map(({ value }) => stepsOf(value ?? '').at(-1)));
  const [files, flags] = partition(
    kubelets.filter(({ gates }) => gates.length > 0),
    isFile,
  );
  const chains = chainsOf(files, named);
  const paired = chains.length === 1 && flags.length === 1 && flags[0]!.source !== 'installer';
  const possible = !paired && files.length > 0 && flags.length > 0 ? possibleMerge([...files, ...flags]) : null;
  if (paired) chains[0]!.sources.push(flags[0]!);
  else for (const source of flags) chains.push({ sources: [source], dropIns: [] });

  const merges = new Map<Receiver, Merge>();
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
