import { groupBy } from 'es-toolkit';
import { Section } from '@/components/ui/section';
import type { Forecasts } from '@/lib/lifecycle/forecast';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeBackTest, describeForecasts } from '@/lib/text/forecast';
import { LockedGates } from './locked-gates';

export function GoingAway(all: Forecasts) {
  const soonestFirst = [...all.forecasts].sort(
    ([, a], [, b]) => +!a.overdueSince - +!b.overdueSince || compareVersions(a.release, b.release),
  );
  const groups = groupBy(soonestFirst, ([, { overdueSince, release }]) =>
    overdueSince ? `Overdue: may go in any release from ${release}` : `Likely removed in ${release}`,
  );
  return (
    <Section
      id="going-away"
      title="Going away next"
      count={all.forecasts.size}
      intro={`${describeForecasts(all)} ${describeBackTest(all.backTest)}`}
    >
      {Object.entries(groups).map(([title, gates]) => (
        <div key={title} className="card stack">
          <h3>
            {title} <span className="tag unsure">Estimate</span>
          </h3>
          <LockedGates gates={gates.map(([gate, { lockedSince }]) => ({ gate, lockedSince }))} />
        </div>
      ))}
    </Section>
  );
}
