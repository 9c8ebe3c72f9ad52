import { Day } from '@/components/ui/day';
import type { Release } from '@/lib/lifecycle/model';
import { supportOf } from '@/lib/lifecycle/releases';

export function Support({ release, today }: { release: Release; today: string }) {
  const support = supportOf(release, today);
  if (support === 'upcoming') return 'Not out yet';
  if (release.basis === 'provisional') return 'Not confirmed as released';
  const status = support === 'supported' ? <strong>Supported</strong> : 'Out of support';
  if (!release.endOfLife) return <>{status} (by its age; no end date known)</>;
  return (
    <>
      {status} {support === 'supported' ? 'until' : 'since'} <Day date={release.endOfLife} />
    </>
  );
}
