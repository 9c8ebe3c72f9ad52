import { uniqBy } from 'es-toolkit';
import type { ChangeKind, Step } from '@/lib/lifecycle/changes';
import type { Target } from '@/lib/lifecycle/releases';
import { addMinors, compareVersions } from '@/lib/lifecycle/version';
import { counted, listed, sigNames } from './wording';

export const KIND_TITLES: Record<ChangeKind, string> = {
  removed: 'Removed',
  locked: 'Locked',
  'default-off': 'Now off by default',
  'default-on': 'Now on by default',
  deprecated: 'Deprecated',
  demoted: 'Moved back a stage',
  promoted: 'Promoted',
  unlocked: 'Unlocked',
  added: 'Added',
};

export const isLaterPatch = ({ version, minor }: Target): boolean => ![minor, `${minor}.0`].includes(version);

/** The answer to "what did this release do?", in one line. */
export function describeReport({
  target,
  steps,
  patchSteps,
}: {
  target: Target;
  steps: Step[];
  patchSteps: Step[];
}): string {
  if (!isLaterPatch(target)) return `${target.version} ${deedsOf(steps)}.`;
  const sinceFirst = patchSteps.filter(({ release }) => compareVersions(release, target.version) <= 0);
  const own =
    sinceFirst.length > 0
      ? `Its patches up to this one are known to change ${counted(uniqBy(sinceFirst, ({ gate }) => gate).length, 'gate')}`
      : 'No patch up to this one is known to change a gate';
  return `${target.version} is a patch release of ${target.minor}. ${own}. A move to it from ${addMinors(target.minor, -1)} ${deedsOf(steps)}.`;
}

function deedsOf(steps: Step[]): string {
  const count = (...kinds: ChangeKind[]) =>
    steps.filter((step) => kinds.some((kind) => step.kinds.includes(kind))).length;
  const deeds = [
    ['removes', count('removed')],
    ['locks', count('locked')],
    ['flips the default of', count('default-on', 'default-off')],
    ['deprecates', count('deprecated')],
    ['moves back', count('demoted')],
    ['promotes', count('promoted')],
    ['unlocks', count('unlocked')],
    ['adds', count('added')],
  ] as const;
  const done = deeds
    .filter(([, gates]) => gates > 0)
    .map(([verb, gates], index) => `${verb} ${index === 0 ? counted(gates, 'gate') : gates}`);
  return listed(done) || 'changes no gate';
}

export const releaseTitle = (version: string, sigs: string[]): string =>
  `Kubernetes ${version}${sigs.length > 0 ? ` for ${sigNames(sigs)}` : ''}`;
