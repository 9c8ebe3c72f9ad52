import type { BackTest } from '@/lib/lifecycle/forecast';

export function describeBackTest({ hits, withinOne, total }: BackTest): string {
  if (total === 0) return 'There are too few past removals to test such estimates on.';
  const share = (count: number) => `${Math.round((100 * count) / total)}%`;
  return `In past releases ${share(hits)} of such estimates were exact (${hits} of ${total}), and ${share(withinOne)} were within one release.`;
}
