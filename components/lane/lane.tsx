import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import type { Run } from '@/lib/lifecycle/model';
import { firstRelease, removalsOf } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeRunBasis } from '@/lib/text/caveats';
import { describeState, onOff, releaseSpan, STAGE_NAMES } from '@/lib/text/wording';
import type { Column } from '@/lib/timeline/lanes';
import { spanOn, type Row } from '@/lib/timeline/view';
import { gatePath } from '@/lib/urls';
import { stateClasses } from './marks';

/** It can break after the stage's initial, for a bar that has room for no more. */
function label({ stage, default: on }: Run): string {
  const name = STAGE_NAMES[stage];
  const breakable = `${name[0]}\u200b${name.slice(1)}`;
  return on === null ? breakable : `${breakable} ${onOff(on)}`;
}

export interface LaneProps {
  row: Row;
  axis: Column[];
  /** All the releases, for the parts of a run beyond the axis. */
  columns: Column[];
}

/** One gate's history on an axis. Its parent needs the class `lane`. */
export function Lane({ row, axis, columns }: LaneProps) {
  const links: ReactNode[] = [];
  const share = (count: number) => `${+((100 * count) / axis.length).toFixed(3)}%`;
  const place = (from: string, to: string | null, explain: () => string, mark: ReactNode) => {
    const span = spanOn(axis, from, to);
    if (!span) return;
    // Keyed by order, so that another gate's history refills the elements that are there.
    links.push(
      <Link
        key={links.length}
        href={gatePath(row.name, from)}
        aria-label={`${row.name}: ${explain()}.`}
        data-explain=""
        style={{ marginLeft: share(span.start), width: share(span.end - span.start + 1) }}
      >
        {mark}
      </Link>,
    );
  };
  for (const run of row.history) {
    const explain = () => `${describeState(run)}, ${releaseSpan(run.from, run.to)}. ${describeRunBasis(run, columns)}`;
    place(run.from, run.to, explain, <span className={`bar ${stateClasses(run)}`}>{label(run)}</span>);
  }
  for (const release of removalsOf(row))
    place(release, release, () => `removed in ${release}`, <span className="removal">×</span>);

  if (links.length > 0) return links;
  const isEarlier = compareVersions(firstRelease(row), axis[0]!.version) < 0;
  return (
    <span className="off-axis">{`${isEarlier ? '← ' : '→ '}${releaseSpan(firstRelease(row), row.history.at(-1)!.to)}`}</span>
  );
}
