import { partition } from 'es-toolkit';
import type { Process } from '@/lib/input/model';
import { VERSION_FLAGS } from './emulation';
import { dialectOf, readGates } from './gate-list';
import { mergeKubelets } from './kubelet-sources';
import type { Receiver, Values } from './model';
import { withoutNeighbours } from './neighbours';
import type { RuleIndex } from './rule-index';

function receiverOf(index: RuleIndex, process: Process): Receiver {
  const settings = withoutNeighbours(index, process.settings);
  const [gates, others] = partition(settings, ({ kind }) => kind === 'gate');
  const [versionFlags, options] = partition(others, ({ kind, name }) => kind === 'flag' && VERSION_FLAGS.has(name));
  const config = options.findLast(({ kind, name }) => kind === 'flag' && name === 'config')?.value;
  const dropsGates = process.component === 'kube-proxy' && process.source !== 'config' && /[^"']/.test(config ?? '');
  return { ...process, settings, gates, versionFlags, options, dropsGates };
}

export const receiversOf = (index: RuleIndex, processes: Process[]): Receiver[] =>
  mergeKubelets(processes.map((process) => receiverOf(index, process)));

interface Given {
  /** The values of its own that count. */
  values: Values;
  /** The names that get both values, so that deleting one setting may uncover another. */
  contested: ReadonlySet<string>;
}

export function givenTo(receiver: Receiver, minor: string): Given {
  const { merge, dropsGates } = receiver;
  const read = dropsGates ? [] : readGates(receiver, dialectOf(receiver, minor));
  const gates = read.filter(({ on, setting }) => on !== null && !setting.ignored);
  const counting = gates.filter(({ name, overriddenBy }) => !overriddenBy && !merge?.replaced.has(name));
  const values = new Map(counting.map(({ name, on }) => [name, on!]));
  const overridden = gates.filter(({ name, on }) => values.get(name) !== on).map(({ name }) => name);
  return { values, contested: new Set([...overridden, ...(merge?.contested ?? [])]) };
}

/** A process's own values over those of its other sources. */
export const withOthers = ({ merge }: Receiver, values: Values): Values =>
  merge ? new Map([...merge.others, ...values]) : values;

/** Each set of values that the program checks for dependencies. A kubelet checks its flags before it reads a file. */
export function validatedSets(receiver: Receiver, values: Values): Values[] {
  const { merge } = receiver;
  if (!merge) return [values];
  return [...(merge.checkedAlone ? [values] : []), withOthers(receiver, values)];
}
