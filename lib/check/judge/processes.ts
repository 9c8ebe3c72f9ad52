import { holdsVariable } from '../extract/templates';
import type { Invocation, Process } from '../model';
import type { Values } from './effects';
import { dialectOf, parseAssignments } from './parser';
import type { RuleIndex } from './rule-index';

const STRANGERS = "Nothing says that a Kubernetes component receives it, and the names are mostly not Kubernetes'.";

function mostlyKnown(index: RuleIndex, { assignments }: Invocation): boolean {
  const named = assignments.flatMap(({ entries }) => entries).filter(({ name }) => name && !holdsVariable(name));
  const known = named.filter(({ name, value }) => value !== null && index.resembles(name.replace(/^kube:/, '')));
  return named.length === 0 || known.length * 2 > named.length;
}

/** Or the reason why its settings are not judged. */
export function processOf(index: RuleIndex, file: string, invocation: Invocation): Process | string {
  const { receiver } = invocation;
  if (typeof receiver === 'string') return receiver;
  return receiver.guessed && !mostlyKnown(index, invocation) ? STRANGERS : { ...invocation, file, receiver };
}

/** With a config file, kube-proxy parses its flags and then drops them. */
export const ignoresItsGates = ({ receiver, source, flags }: Process): boolean =>
  receiver.component === 'kube-proxy' && source !== 'config' && /[^"']/.test(flags?.config?.at(-1) ?? '');

export interface Given {
  /** The values of its own that count. */
  values: Values;
  /** The names that get both values, so that deleting one setting may uncover another. */
  contested: ReadonlySet<string>;
}

export function givenTo(process: Process, minor: string): Given {
  const { assignments, receiver, merge } = process;
  const settings = ignoresItsGates(process)
    ? []
    : parseAssignments(assignments, receiver, dialectOf(receiver, minor)).filter(({ on }) => on !== null);
  const counting = settings.filter(({ name, overriddenBy }) => !overriddenBy && !merge?.replaced.has(name));
  const values = new Map(counting.map(({ name, on }) => [name, on!]));
  const overridden = settings.filter(({ name, on }) => values.get(name) !== on).map(({ name }) => name);
  return { values, contested: new Set([...overridden, ...(merge?.contested ?? [])]) };
}

/** A process's own values over those of its other sources. */
export const withOthers = ({ merge }: Process, values: Values): Values =>
  merge ? new Map([...merge.others, ...values]) : values;

/** Each set of values that the program checks for dependencies. A kubelet checks its flags before it reads a file. */
export function validatedSets(process: Process, values: Values): Values[] {
  const { merge } = process;
  if (!merge) return [values];
  return [...(merge.checkedAlone ? [values] : []), withOthers(process, values)];
}
