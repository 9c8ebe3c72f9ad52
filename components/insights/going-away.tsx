import { groupBy } from 'es-toolkit';
import { Section } from '@/components/ui/section';
import type { Forecast } from '@/lib/lifecycle/forecast';
import { compareVersions } from '@/lib/lifecycle/version';
import { LockedGates } from './locked-gates';

export function GoingAway({ removals, intro }: { removals: (Forecast & { gate: string })[]; intro: string }) {
  const soonestFirst = removals.toSorted(
    (a, b) => +!a.overdueSince - +!b.overdueSince || compareVersions(a.release, b.release),
  );
  const groups = groupBy(soonestFirst, ({ overdueSince, release }) =>
    overdueSince ? `Overdue: may go in any release from ${release}` : `Likely removed in ${release}`,
  );
  return (
    <Section id="going-away" title="Going away next" count={removals.length} intro={intro}>
      {Object.entries(groups).map(([title, gates]) => (
        <div key={title} className="card stack">
          <h3>
            {title} <span className="tag unsure">Estimate</span>
          </h3>
          <LockedGates gates={gates} />
        </div>
      ))}
    </Section>
  );
}
