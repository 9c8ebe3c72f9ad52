import type { State } from '@/lib/lifecycle/model';
import { stateOf } from '@/lib/lifecycle/state';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { GatePage } from '@/lib/sources/gate-pages';

/** What a page says of one minor. Stages overlap or lack an end on many pages; the later stage wins. */
export function documentedState(page: GatePage, release: string): State | null {
  const entry = page.stages.findLast(({ from }) => compareVersions(minorOf(from), release) <= 0);
  if (!entry) return null;
  // A removed gate's last stage cannot go on for ever.
  const end = entry.to ?? (page.removed && entry === page.stages.at(-1) ? entry.from : null);
  return end === null || compareVersions(release, minorOf(end)) <= 0 ? stateOf(entry) : null;
}
