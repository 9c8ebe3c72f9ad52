import { groupBy } from 'es-toolkit';
import { GateLink } from '@/components/ui/links';
import { Section } from '@/components/ui/section';
import type { Forecasts } from '@/lib/lifecycle/forecast';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeBackTest } from '@/lib/text/forecast';
import { counted } from '@/lib/text/wording';

export function GoingAway({ forecasts, gap, backTest }: Forecasts) {
  const byRelease = Object.entries(groupBy([...forecasts], ([, { release }]) => release)).sort(([a], [b]) =>
    compareVersions(a, b),
  );
  const method =
    gap === null
      ? ''
      : `Lately a locked gate has most often been removed ${counted(gap, 'release')} after its lock; one that is overdue is put in the next release. `;
  return (
    <Section id="going-away" title="Going away next" count={forecasts.size} intro={method + describeBackTest(backTest)}>
      {byRelease.map(([release, gates]) => (
        <div key={release} className="card stack">
          <h3>
            Likely removed in {release} <span className="tag unsure">Estimate</span>
          </h3>
          <ul className="plain-list name-grid">
            {gates.map(([name, { lockedSince }]) => (
              <li key={name} className="roomy">
                <GateLink name={name} /> <span className="muted small">locked&nbsp;in&nbsp;{lockedSince}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}
