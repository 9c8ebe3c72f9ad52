// What a Helm chart says of itself: the template behind each object, and the releases that it promises.
import { compareVersions } from '@/lib/lifecycle/version';
import type { Part } from '@/lib/input/part';

export interface Chart {
  file: string;
  line: number;
  name: string;
  kubeVersion: string;
}

/** A `Chart.yaml` is the one document with an `apiVersion`, a name and a version, and no kind. */
export const isChart = (document: Part): boolean =>
  ['apiVersion', 'name'].every((key) => document.get(key)?.text) &&
  ['version', 'kubeVersion'].some((key) => document.get(key));

/** By line, the template that `helm template` names above each object. */
export function templatesOf(text: string): (line: number) => string | undefined {
  if (!text.includes('# Source: ')) return () => undefined;
  let current: string | undefined;
  const byLine = text.split('\n').map((line) => (current = /^# Source: (\S+)/.exec(line)?.[1] ?? current));
  return (line) => byLine[line - 1];
}

const BOUND = /(!=|[<>]=?|=[<>]?|~>?|\^)?\s*v?(\d+)(?:\.(\d+|[x*]))?(?:\.(\d+|[x*]))?(?:-\w[\w.]*)?/gi;

/** The oldest minor that a semantic version constraint admits, as Helm reads one. `1.0` where it has no lower end. */
export function oldestAdmitted(constraint: string): string {
  const starts = constraint.split('||').map((alternative) => {
    const bounds = alternative.replace(/\s-\s+\S+/g, '').matchAll(BOUND);
    const lower = Array.from(bounds).filter(([, operator = '']) => !/[<!]/.test(operator));
    const minors = lower.map(([, operator, major, minor, patch]) => {
      const passesMinor = operator === '>' && !/^\d/.test(patch ?? '');
      return `${major}.${(Number(minor) || 0) + Number(passesMinor)}`;
    });
    return minors.sort(compareVersions).at(-1) ?? '1.0';
  });
  return starts.sort(compareVersions)[0]!;
}
