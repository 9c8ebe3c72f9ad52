import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import type { Run } from '@/lib/lifecycle/model';
import { firstRelease, lastRun, removalsOf } from '@/lib/lifecycle/state';
import { addMinors, compareVersions } from '@/lib/lifecycle/version';
import { describeRunBasis } from '@/lib/text/caveats';
import { describeState, onOff, releaseSpan, STAGE_NAMES } from '@/lib/text/wording';
import { describeEnding, endingAt } from '@/lib/timeline/endings';
import { describePlan } from '@/lib/timeline/future';
import type { Column } from '@/lib/timeline/lanes';
import { cutsOf, spanOn, type Row } from '@/lib/timeline/view';
import { gatePath } from '@/lib/urls';
import { EndingMark, stateClasses } from './marks';

/** It can break after the stage's initial, for a bar that has room for no more. */
function label({ stage, default: on }: Run): string {
  const name = STAGE_NAMES[stage];
  const breakable = `${name[0]}\u200b${name.slice(1)}`;
  return on === null ? breakable : `${breakable} ${onOff(on)}`;
}

function Bar({ run, cuts }: { run: Run; cuts: ReturnType<typeof cutsOf> }) {
  return (
    <span className={`bar ${stateClasses(run)}${cuts.start ? ' cut-start' : ''}${cuts.end ? ' cut-end' : ''}`}>
      {label(run)}
      {cuts.start && <small>{` from\u00a0${run.from}`}</small>}
    </span>
  );
}

interface LaneProps {
  row: Row;
  axis: Column[];
  /** With these, the gate's plan is drawn too. */
  future?: Column[];
  /** All the releases, for the parts of a run beyond the axis. */
  columns: Column[];
}

/** One gate's history on an axis. Its parent needs the class `lane`. */
export function Lane({ row, axis: known, future = [], columns }: LaneProps) {
  const axis = future.length > 0 ? [...known, ...future] : known;
  const newest = columns.at(-1)!.version;
  // Keyed by order, so that another gate's history refills the elements that are there.
  const parts: ReactNode[] = [];
  const share = (count: number) => `${+((100 * count) / axis.length).toFixed(3)}%`;
  function styleOf(from: string, to: string | null) {
    const span = spanOn(axis, from, to ?? newest);
    return span && { marginLeft: share(span.start), width: share(span.end - span.start + 1) };
  }
  function place(from: string, to: string | null, explain: () => string, mark: ReactNode) {
    const style = styleOf(from, to);
    if (!style) return;
    parts.push(
      <Link
        key={parts.length}
        href={gatePath(row.name, compareVersions(from, newest) > 0 ? undefined : from)}
        aria-label={`${row.name}: ${explain()}.`}
        data-explain=""
        style={style}
      >
        {mark}
      </Link>,
    );
  }

  for (const run of row.history) {
    const explain = () => `${describeState(run)}, ${releaseSpan(run.from, run.to)}. ${describeRunBasis(run, columns)}`;
    place(run.from, run.to, explain, <Bar run={run} cuts={cutsOf(run, axis, newest)} />);
  }
  for (const release of removalsOf(row)) {
    const ending = endingAt(row, release);
    place(release, release, () => `removed in ${release}${describeEnding(ending)}`, <EndingMark ending={ending} />);
  }

  const plan = future.length > 0 && row.plan;
  if (plan) {
    const explain = () => `a plan, not a fact: ${describePlan(plan)}`;
    for (const { stage, release } of plan.ahead)
      place(release, release, explain, <span className="planned">{STAGE_NAMES[stage]}?</span>);
    const late = plan.missed && styleOf(plan.missed.release, null);
    if (late) parts.push(<span key="late" className="overdue" style={late} />);
  }

  const livesOn = endingAt(row, newest) === 'always-on';
  if (parts.length === 0) {
    const isEarlier = compareVersions(firstRelease(row), axis[0]!.version) < 0;
    return (
      <span className={isEarlier && livesOn ? 'off-axis lives-on' : 'off-axis'}>
        {`${isEarlier ? '← ' : '→ '}${releaseSpan(firstRelease(row), lastRun(row).to)}`}
        {isEarlier && <EndingMark ending={endingAt(row, axis[0]!.version)} />}
      </span>
    );
  }
  const afterwards = livesOn && styleOf(addMinors(row.removedIn!, 1), null);
  if (afterwards) parts.push(<span key="afterwards" className="lives-on" style={afterwards} />);
  return parts;
}
