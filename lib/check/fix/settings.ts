import { groupBy } from 'es-toolkit';
import type { Assignment, Entry, Extraction, Finding, Invocation } from '../model';

/** One reading of a setting. A YAML anchor is read once for each alias. */
export interface Use {
  file: string;
  invocation: Invocation;
  assignment: Assignment;
  entry: Entry;
}

export const gateOf = ({ name }: Entry): string => name.replace(/^(kube)?\s*:\s*/, '');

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
  const repeated = new Map<Invocation, Map<string, Finding[]>>();
  const settingOf = ({ entry }: Use) => `${gateOf(entry)}=${entry.value}`;
  for (const use of uses) {
    const found = own(use);
    if (found) repeated.set(use.invocation, (repeated.get(use.invocation) ?? new Map()).set(settingOf(use), found));
  }
  return (use) => own(use) ?? repeated.get(use.invocation)?.get(settingOf(use)) ?? [];
}
