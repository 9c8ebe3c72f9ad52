import { redirect } from 'next/navigation';
import { definePage } from '@/app/define-page';
import { StateMark } from '@/components/lane/marks';
import { PlanTable } from '@/components/sigs/plan-table';
import { SigLanes } from '@/components/sigs/sig-lanes';
import { DataTable } from '@/components/ui/data-table';
import { GateLink } from '@/components/ui/links';
import { PageHeader, Section } from '@/components/ui/section';
import { requireSig } from '@/lib/api/requests';
import { gradedSteps } from '@/lib/lifecycle/changes';
import { standingCounts, waitsOf } from '@/lib/lifecycle/insights';
import { STAGES } from '@/lib/lifecycle/model';
import { plansOf } from '@/lib/lifecycle/plans';
import { newestRelease } from '@/lib/lifecycle/releases';
import { lastRun } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { columnLabel } from '@/lib/text/caveats';
import { counted, describeStep, listed, sigName, stageWord } from '@/lib/text/wording';
import { NO_FILTERS, timelinePath } from '@/lib/timeline/filters';
import { viewOf } from '@/lib/timeline/view';
import { feedPath, releasePath, sigPath, withQuery } from '@/lib/urls';

const SHORT_LIST = 10;

const { generateMetadata, Page } = definePage({
  load({ params, catalog }) {
    const sig = requireSig(catalog, params.slug!);
    if (sig !== params.slug) redirect(sigPath(sig));
    const gates = catalog.gatesOwnedBy([sig]);
    const now = standingCounts(gates);
    const parts = [
      ...STAGES.filter((stage) => now[stage]).map((stage) => `${now[stage]} ${stageWord(stage)}`),
      ...(now.removed ? [`${now.removed} removed`] : []),
    ];
    const lead = `SIG ${sigName(sig)} owns ${counted(gates.length, 'gate')}${parts.length > 0 ? `: ${listed(parts)}` : ''}.`;
    return { sig, gates, lead };
  },
  describe: ({ sig, lead }) => ({
    title: `Feature gates of SIG ${sigName(sig)}`,
    description: lead,
    path: sigPath(sig),
    feed: feedPath(sigPath(sig)),
  }),
  render({ sig, gates, lead, catalog, snapshot, timeline }) {
    const newest = newestRelease(catalog.releases).version;
    const steps = gates
      .flatMap((gate) => gradedSteps(gate, catalog.releases))
      .sort((a, b) => compareVersions(b.release, a.release));
    const latestRelease = withQuery(releasePath(steps[0]?.release ?? newest), { sig });
    const waits = waitsOf(gates).filter(({ ongoing }) => ongoing);
    const plans = plansOf(sig, snapshot.keps, catalog.gates, newest);
    return (
      <div className="page">
        <PageHeader title={`SIG ${sigName(sig)}`} lead={lead}>
          <p className="row">
            <a className="button" href={timelinePath({ sig: [sig] })}>
              Filter on the timeline
            </a>
            <a className="button" href={timelinePath({ sig: [sig], involved: true })}>
              With gates it takes part in
            </a>
            <a className="button" href={withQuery('/notes', { sig })}>
              Its notes
            </a>
            <a className="button" href="#plans">
              Its plans
            </a>
            <a className="button" href={feedPath(sigPath(sig))}>
              Atom feed
            </a>
          </p>
        </PageHeader>
        {gates.length > 0 && (
          <>
            <div className="halves">
              <Section
                title="Latest changes"
                intro={
                  <>
                    The newest {Math.min(SHORT_LIST, steps.length)}.{' '}
                    <a href={latestRelease}>All of its latest release</a>.
                  </>
                }
              >
                <DataTable
                  rows={steps.slice(0, SHORT_LIST)}
                  columns={[
                    { title: 'Gate', cell: ({ gate, release }) => <GateLink name={gate} release={release} /> },
                    { title: 'Change', cell: (step) => describeStep(step) },
                    {
                      title: 'In',
                      cell: ({ release }) => columnLabel(timeline.columns.find(({ version }) => version === release)!),
                    },
                  ]}
                />
              </Section>
              <Section
                title="Longest in alpha or beta"
                intro={waits.length > 0 ? `Still there in ${newest}.` : 'None of its gates is in alpha or beta.'}
              >
                {waits.length > 0 && (
                  <DataTable
                    rows={waits.slice(0, SHORT_LIST)}
                    columns={[
                      { title: 'Gate', cell: ({ gate }) => <GateLink name={gate.name} /> },
                      { title: 'State', cell: ({ gate }) => <StateMark state={lastRun(gate)} /> },
                      { title: 'Releases', cell: ({ releases }) => releases },
                    ]}
                  />
                )}
              </Section>
            </div>
            <Section title="Lanes" count={gates.length}>
              <SigLanes view={viewOf(timeline, { ...NO_FILTERS, sig: [sig] })} columns={timeline.columns} />
            </Section>
          </>
        )}
        <Section
          id="plans"
          title="What its KEPs plan"
          count={plans.length}
          intro={`Targets after ${newest}, as its KEPs state them. They are plans, not facts: none has shipped, and they often slip.`}
        >
          {plans.length > 0 && <PlanTable plans={plans} catalog={catalog} />}
        </Section>
      </div>
    );
  },
});

export { generateMetadata };
export default Page;
