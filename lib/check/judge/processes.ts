import type { Invocation, Receiver } from '../model';
import { holdsVariable } from '../extract/templates';
import type { Values } from './effects';
import { dialectOf, parseAssignments } from './parser';
import type { RuleIndex } from './rule-index';

/** An invocation that a Kubernetes program receives. */
export interface Process extends Invocation {
  file: string;
  receiver: Receiver;
  /** It may get further gates from elsewhere in the input. */
  hasMore?: boolean;
}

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

export interface Given {
  values: Values;
  /** The names that get both values, so that deleting one setting may uncover another. */
  contested: ReadonlySet<string>;
}

export function givenTo({ assignments, receiver }: Process, minor: string): Given {
  const settings = parseAssignments(assignments, receiver, dialectOf(receiver, minor)).filter(({ on }) => on !== null);
  const values = new Map(settings.filter(({ overriddenBy }) => !overriddenBy).map(({ name, on }) => [name, on!]));
  return {
    values,
    contested: new Set(settings.filter(({ name, on }) => values.get(name) !== on).map(({ name }) => name)),
  };
}
