import { median } from 'es-toolkit';
import { pageMetadata } from '@/app/page-metadata';
import { Chart } from '@/components/insights/chart';
import { changesChart, longestChart, outcomesChart, waitsChart } from '@/components/insights/chart-models';
import { GoingAway } from '@/components/insights/going-away';
import { Link } from '@/components/ui/link';
import { PageHeader } from '@/components/ui/section';
import { current } from '@/lib/db/current';
import { outcomesOf, waitsOf, type WaitingStage } from '@/lib/lifecycle/insights';
import type { Gate } from '@/lib/lifecycle/model';
import { counted } from '@/lib/text/wording';

function describeAgeing(gates: Gate[]): string {
  const finished = waitsOf(gates).filter(({ ongoing }) => !ongoing);
  const usual = (stage: WaitingStage) =>
    median(finished.flatMap((wait) => (wait.stage === stage ? wait.releases : [])));
  const { reached, never } = outcomesOf(gates);
  return `A gate typically spends ${counted(usual('alpha'), 'release')} in alpha and ${usual('beta')} in beta. Of the ${never + reached} gates that have finished, ${Math.round((100 * never) / (never + reached))}% were removed before GA.`;
}

export const generateMetadata = async () =>
  pageMetadata({
    title: 'How Kubernetes feature gates age',
    description: describeAgeing((await current()).catalog.gates),
    path: '/insights',
  });

export default async function InsightsPage() {
  const { catalog } = await current();
  const waits = waitsOf(catalog.gates);
  return (
    <div className="page">
      <PageHeader title="Insights" lead={describeAgeing(catalog.gates)}>
        <p className="muted">
          Click a bar to see its gates. A release marked † is documented, not verified, and one marked * is provisional.
          Below them: <Link href="#going-away">what is going away next</Link>.
        </p>
      </PageHeader>
      <Chart
        model={changesChart(catalog.gates, catalog.releases.slice(1))}
        intro="One gate can change in several ways in a release, and is counted for each."
      />
      <div className="halves">
        {(['alpha', 'beta'] as const).map((stage) => (
          <Chart
            key={stage}
            model={waitsChart(waits, stage)}
            intro={`Gates still in ${stage} are counted apart: their wait is not over.`}
          />
        ))}
        <Chart model={longestChart(waits)} intro="The most releases that a gate has spent in one stage." />
        <Chart
          model={outcomesChart(catalog.gates)}
          intro="Of gates that began in alpha or beta and have since reached GA or been removed. A renamed gate counts as removed."
        />
      </div>
      <GoingAway {...catalog.forecasts} />
    </div>
  );
}
