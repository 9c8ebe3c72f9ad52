import { compact } from 'es-toolkit';
import { nameBefore, type Platform } from '@/lib/lifecycle/platform';
import { minorsBetween } from '@/lib/lifecycle/version';
import { listed } from '@/lib/text/wording';
import type { TurnOn } from '../model';

export const MOST_NAMED = 3;

export const someOf = (names: string[]): string =>
  listed(names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

/** `eks:1.33` is "EKS " and `1.33`. */
function partsOf(release: string): [name: string, number: string] {
  const [number = '', platform] = release.split(':').reverse();
  return [platform ? `${nameBefore(platform as Platform, number)} ` : '', number];
}

export const namesPlatform = (release: string): boolean => release.includes(':');
export const releaseText = (release: string): string => partsOf(release).join('');
export const releaseNumber = (release: string): string => partsOf(release)[1];

/** "1.28 and 1.30 to 1.32", or "EKS 1.31 to 1.33". */
export function spansText(releases: string[]): string {
  const spans: { name: string; numbers: string[] }[] = [];
  for (const [name, number] of releases.map(partsOf)) {
    const last = spans.at(-1);
    if (last?.name === name && minorsBetween(last.numbers.at(-1)!, number) === 1) last.numbers.push(number);
    else spans.push({ name, numbers: [number] });
  }
  return listed(
    spans.flatMap(({ name, numbers }, index) => {
      const [first, ...rest] = numbers.length > 2 ? [`${numbers[0]} to ${numbers.at(-1)}`] : numbers;
      return [`${spans[index - 1]?.name === name ? '' : name}${first}`, ...rest];
    }),
  );
}

export const flagsText = ({ gates, apiVersions }: TurnOn): string =>
  compact([
    gates.length > 0 && `--feature-gates=${gates.map((gate) => `${gate}=true`).join(',')}`,
    apiVersions.length > 0 && `--runtime-config=${apiVersions.map((version) => `${version}=true`).join(',')}`,
  ]).join(' ');
