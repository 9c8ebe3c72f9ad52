import { median } from 'es-toolkit';
import { definePage } from '@/app/define-page';
import { Chart } from '@/components/insights/chart';
import { changesChart, longestChart, outcomesChart, waitsChart } from '@/components/insights/chart-models';
import { GoingAway } from '@/components/insights/going-away';
import { PageHeader } from '@/components/ui/section';
import { outcomesOf, waitsOf, type WaitingStage } from '@/lib/lifecycle/insights';
import { counted } from '@/lib/text/wording';

const { generateMetadata, Page } = definePage({
  load({ catalog }) {
    const waits = waitsOf(catalog.gates);
    const usual = (stage: WaitingStage) =>
      median(waits.filter((wait) => wait.stage === stage && !wait.ongoing).map(({ releases }) => releases));
    const { reached, never } = outcomesOf(catalog.gates);
    const lead = `A gate that has moved on spent a median of ${counted(usual('alpha'), 'release')} in alpha and ${usual('beta')} in beta. ${Math.round((100 * never) / (never + reached))}% of those whose way has ended (${never} of ${never + reached}) never reached GA.`;
    return { waits, lead };
  },
  describe: ({ lead }) => ({ title: 'How Kubernetes feature gates age', description: lead, path: '/insights' }),
  render: ({ waits, lead, catalog }) => (
    <div className="page">
      <PageHeader title="Insights" lead={lead}>
        <p className="muted">
          Click a bar to see its gates. The earliest releases (†) are documented, not verified; a release marked * is
          provisional. Below them: <a href="#going-away">what is going away next</a>.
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
  ),
});

export { generateMetadata };
export default Page;
