import type { ChangeKind } from '@/lib/lifecycle/changes';
import type { ReleaseReport } from '@/lib/lifecycle/release-report';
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

/** The answer to "what did this release do?", in one line. */
export function describeReport({ target, steps }: Pick<ReleaseReport, 'target' | 'steps'>): string {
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
  return `${target.version} ${listed(done) || 'changes no gate'}.`;
}

export const releaseTitle = (version: string, sigs: string[]): string =>
  `Kubernetes ${version}${sigs.length > 0 ? ` for ${sigNames(sigs)}` : ''}`;
