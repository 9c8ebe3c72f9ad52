import { PlanMark } from '@/components/keps/plan-mark';
import { Link } from '@/components/ui/link';
import { Section } from '@/components/ui/section';
import { sigName } from '@/lib/text/wording';
import type { Awaited } from '@/lib/timeline/future';
import { kepPath } from '@/lib/urls';

export const AwaitedAlphas = ({ awaited }: { awaited: Awaited[] }) => (
  <Section
    id="awaited"
    title="Alphas that have not come"
    count={awaited.length}
    intro="No release has the gates that these KEPs name, so they have no lane."
  >
    <ul className="stack plain-list">
      {awaited.map(({ number, title, sig, release, missed }) => (
        <li key={number} className="row">
          <PlanMark plan={{ stage: 'alpha', release, missed }} />
          <Link href={kepPath(number)}>{`KEP-${number}: ${title}`}</Link>
          <span className="muted small">SIG {sigName(sig)}</span>
        </li>
      ))}
    </ul>
  </Section>
);
