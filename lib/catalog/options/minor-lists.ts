import { addMinors, compareVersions, minorRange } from '@/lib/lifecycle/version';

/** `1.17-1.19 1.22` is four minors. */
export const readMinors = (list = ''): string[] =>
  (list.match(/\S+/g) ?? []).flatMap((run) => {
    const [from, to = from] = run.split('-');
    return minorRange(from!, to!);
  });

export function writeMinors(minors: string[]): string {
  const runs: string[][] = [];
  for (const minor of minors.toSorted(compareVersions)) {
    const last = runs.at(-1);
    if (last?.at(-1) === addMinors(minor, -1)) last[1] = minor;
    else runs.push([minor]);
  }
  return runs.map((run) => run.join('-')).join(' ');
}
