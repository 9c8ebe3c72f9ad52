import { DataTable } from '@/components/ui/data-table';
import { Day } from '@/components/ui/day';
import { Link } from '@/components/ui/link';
import { OutsideLink, SigLink } from '@/components/ui/links';
import { PageHeader, Section } from '@/components/ui/section';
import { WAY_UP, type KepStory } from '@/lib/lifecycle/kep-story';
import type { PlanRevision } from '@/lib/lifecycle/model';
import { plansIn } from '@/lib/lifecycle/plans';
import { newestRelease } from '@/lib/lifecycle/releases';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeKep, describePlansAge, describeStage } from '@/lib/text/plans';
import { sigName, STAGE_NAMES } from '@/lib/text/wording';
import { kepCommitUrl, kepIssueUrl, kepUrl } from '@/lib/urls';
import { LazyPlanChart } from './lazy-plan-chart';
import { planChartOf } from './plan-chart-model';
import { PlannedGates } from './planned-gates';

const Revisions = ({ revisions }: { revisions: PlanRevision[] }) => (
  <DataTable
    rows={revisions.toReversed()}
    columns={[
      {
        title: 'Revised',
        cell: ({ date, commit }) =>
          commit ? (
            <OutsideLink url={kepCommitUrl(commit)}>
              <Day date={date} />
            </OutsideLink>
          ) : (
            <>
              By <Day date={date} />
            </>
          ),
      },
      ...WAY_UP.map((stage) => ({
        title: `${STAGE_NAMES[stage]} in`,
        cell: ({ milestones }: PlanRevision) => milestones.find((one) => one.stage === stage)?.release ?? 'Not named',
      })),
    ]}
  />
);

export function KepView({ story, catalog }: { story: KepStory; catalog: CatalogIndex }) {
  const { kep, gates, revisions, stages } = story;
  const { asOf } = plansIn(catalog);
  const newest = newestRelease(catalog.releases).version;
  const chart = asOf && planChartOf(story, catalog.releases, asOf);
  const told = stages.map((stage) => describeStage(stage, newest)).filter(Boolean);
  return (
    <div className="page">
      <PageHeader title={`KEP-${kep.number}: ${kep.title}`} lead={describeKep(story, newest)}>
        <p className="muted">
          Owned by {catalog.sigs.includes(kep.sig) ? <SigLink sig={kep.sig} /> : `SIG ${sigName(kep.sig)}`}. Read{' '}
          <OutsideLink url={kepUrl(kep)}>the proposal</OutsideLink> or{' '}
          <OutsideLink url={kepIssueUrl(kep.number)}>its tracking issue</OutsideLink>. {describePlansAge(asOf)}{' '}
          <Link href="/insights#plans">How often plans come true</Link>.
        </p>
      </PageHeader>
      {gates.length > 0 && (
        <Section id="gates" title="Its gates" count={gates.length}>
          <PlannedGates gates={gates} catalog={catalog} />
        </Section>
      )}
      {told.length > 0 && (
        <Section id="plans" title="Planned, and what happened" intro={told.join(' ')}>
          {chart && (
            <figure className="stack">
              <div className="chart" style={{ height: 320 }}>
                <LazyPlanChart {...chart} />
              </div>
              <figcaption className="muted small">
                A dashed line is the release that was planned for a stage at each date, and a filled dot is where its
                first gate got there. The grey steps are the releases as they came out.
              </figcaption>
            </figure>
          )}
        </Section>
      )}
      <Section
        id="revisions"
        title="Revisions of its plan"
        count={revisions.length}
        intro={revisions.length === 0 && 'None is known that names a release for alpha, beta or GA.'}
      >
        {revisions.length > 0 && <Revisions revisions={revisions} />}
      </Section>
    </div>
  );
}
