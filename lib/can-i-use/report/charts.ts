import type { Notice } from '@/lib/text/places';
import { compareVersions } from '@/lib/lifecycle/version';
import { uniq } from 'es-toolkit';
import { oldestAdmitted, type Chart } from '../chart';
import type { Answer } from '../model';
import { someOf } from './words';

type FileAnswer = Answer['files'][number];

const newestFirst = (a: FileAnswer, b: FileAnswer): number => compareVersions(b.worksFrom ?? '99', a.worksFrom ?? '99');

function filesOf({ file: own, name }: Chart, { files, charts }: Answer): FileAnswer[] {
  const folder = own.replace(/[^/\\]*$/, '');
  // `helm template` starts each template's path with the chart's name.
  return files.filter(({ file }) => charts.length === 1 || file.startsWith(`${name}/`) || file.startsWith(folder));
}

/** For each chart whose `kubeVersion` admits a release on which its objects do not work. */
export function brokenPromises(answer: Answer): Notice[] {
  return answer.charts.flatMap((chart) => {
    const oldest = oldestAdmitted(chart.kubeVersion);
    const late = filesOf(chart, answer)
      .filter(({ worksFrom, because }) => because.length > 0 && (!worksFrom || compareVersions(oldest, worksFrom) < 0))
      .sort(newestFirst);
    const needed = late.find(({ worksFrom }) => worksFrom)?.worksFrom;
    // A chart that ends before the newest release may mean to use what that has lost.
    const never = /<|\s-\s|[~x]/.test(chart.kubeVersion) ? [] : late.filter(({ worksFrom }) => !worksFrom);
    const labels = (files: FileAnswer[]) => someOf(uniq(files.flatMap(({ because }) => because)));
    const promise = `kubeVersion "${chart.kubeVersion}" admits`;
    const deciding = late.filter(({ worksFrom }) => worksFrom === needed);
    return [
      ...(needed
        ? [
            `${promise} ${oldest === '1.0' ? 'any older release' : oldest}, but as rendered the chart works by default only from ${needed}, because of ${labels(deciding)}. Write ">=${needed}.0-0", or render that only where it works.`,
          ]
        : []),
      ...(never.length > 0
        ? [`${promise} the newest release, on which ${labels(never)} cannot be used by default.`]
        : []),
    ].map((message) => ({ file: chart.file, line: chart.line, message }));
  });
}

export const FILE_HEADINGS = ['File', 'Works from', 'Because of'];

/** The oldest release for each file, the most demanding first. Empty for one file, whose answer is the first line. */
export const fileRows = ({ files }: Answer): string[][] =>
  files.length < 2
    ? []
    : files.toSorted(newestFirst).map(({ file, worksFrom, because }) => [file, worksFrom ?? 'none', someOf(because)]);
