import { groupBy } from 'es-toolkit';
import { holdsVariable } from '../extract/templates';
import { isYamlTrue } from '../extract/values';
import type { Assignment, Entry, Extraction, Finding, Invocation } from '../model';

/** One reading of a setting. A YAML anchor is read once for each alias. */
export interface Use {
  file: string;
  invocation: Invocation;
  assignment: Assignment;
  entry: Entry;
}

export const gateOf = ({ name }: Entry): string => name.replace(/^(kube)?\s*:\s*/, '');

export const isOn = ({ value }: Entry): boolean => isYamlTrue(value ?? '') || /^[1tT]$/.test(value ?? '');
export const componentOf = ({ receiver }: Invocation) =>
  typeof receiver === 'string' ? undefined : receiver.component;

export const usesIn = (file: string, { invocations }: Extraction): Use[] =>
  invocations.flatMap((invocation) =>
    invocation.assignments.flatMap((assignment) =>
      assignment.entries.map((entry) => ({ file, invocation, assignment, entry })),
    ),
  );

/** Gives the findings on a use. One that is repeated, and so overridden, has those of its repetition. */
export function findingsOn(uses: Use[], findings: Finding[]): (use: Use) => Finding[] {
  const byPlace = groupBy(
    findings,
    ({ file, line, gate, value }) => `${file} ${line} ${gate.replace(/^kube:/, '')}=${value}`,
  );
  const own = ({ file, entry }: Use) => byPlace[`${file} ${entry.line} ${gateOf(entry)}=${entry.value ?? ''}`];
  const repeated = new Map<Invocation | string, Map<string, Finding[]>>();
  // A kubelet's flag overrides its file.
  const processOf = ({ invocation }: Use) => (componentOf(invocation) === 'kubelet' ? 'kubelet' : invocation);
  const settingOf = ({ entry }: Use) => `${gateOf(entry)}=${isOn(entry)}`;
  for (const use of uses) {
    const found = own(use);
    if (found) repeated.set(processOf(use), (repeated.get(processOf(use)) ?? new Map()).set(settingOf(use), found));
  }
  return (use) =>
    own(use) ?? (holdsVariable(use.entry.value ?? '') ? null : repeated.get(processOf(use))?.get(settingOf(use))) ?? [];
}
