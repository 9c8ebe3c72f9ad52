import { describeRunBasis } from '@/lib/lifecycle/caveats';
import type { Run } from '@/lib/lifecycle/model';
import { firstRelease } from '@/lib/lifecycle/state';
import type { Column } from '@/lib/lifecycle/timeline/lanes';
import { removalsOf, spanOn, type Row } from '@/lib/lifecycle/timeline/view';
import { gatePath } from '@/lib/lifecycle/urls';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeState, releaseSpan, STAGE_NAMES } from '@/lib/lifecycle/wording';
import { stateClasses } from './marks';

function label({ stage }: Run) {
  const name = STAGE_NAMES[stage];
  return name.length > 2 ? (
    <>
      {name[0]}
      <wbr />
      {name.slice(1)}
    </>
  ) : (
    name
  );
}

export interface LaneProps {
  row: Row;
  axis: Column[];
  /** All the releases, for the parts of a run beyond the axis. */
  columns: Column[];
}

/** One gate's history on an axis. */
export function Lane({ row, axis, columns }: LaneProps) {
  const link = (release: string, explanation: string) => (
    <a href={gatePath(row.name, release)} aria-label={`${row.name}: ${explanation}`} data-explain="" />
  );
  const bars = row.history.flatMap((run, index) => {
    const span = spanOn(axis, run.from, run.to);
    if (!span) return [];
    return (
      <span
        key={index}
        className={`bar ${stateClasses(run)}`}
        style={{ gridColumn: `${span.start + 1}/${span.end + 2}` }}
      >
        <b>{label(run)}</b>
        {link(run.from, `${describeState(run)}, ${releaseSpan(run.from, run.to)}. ${describeRunBasis(run, columns)}.`)}
      </span>
    );
  });
  const removals = removalsOf(row).flatMap((release, index) => {
    const span = spanOn(axis, release, release);
    if (!span) return [];
    return (
      <span key={index} className="removal" style={{ gridColumn: span.start + 1 }}>
        ×{link(release, `removed in ${release}.`)}
      </span>
    );
  });
  const isEarlier = compareVersions(firstRelease(row), axis[0]!.version) < 0;
  return (
    <div className="lane">
      {bars}
      {removals}
      {bars.length + removals.length === 0 && (
        <span className="off-axis">{`${isEarlier ? '← ' : '→ '}${releaseSpan(firstRelease(row), row.history.at(-1)!.to)}`}</span>
      )}
    </div>
  );
}
