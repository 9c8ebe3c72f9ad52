import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { pageMetadata } from '@/app/page-metadata';
import { named, whenStatic } from '@/app/page-request';
import { StateMark } from '@/components/lane/marks';
import { PlanTable } from '@/components/sigs/plan-table';
import { SigLanes } from '@/components/sigs/sig-lanes';
import { DataTable } from '@/components/ui/data-table';
import { Link } from '@/components/ui/link';
import { GateLink } from '@/components/ui/links';
import { PageHeader, Section } from '@/components/ui/section';
import { requireSig } from '@/lib/queries/requests';
import { current } from '@/lib/db/current';
import { gradedSteps } from '@/lib/lifecycle/changes';
import { longestBeforeGa, standingCounts } from '@/lib/lifecycle/insights';
import { STAGES, type Gate } from '@/lib/lifecycle/model';
import { plansOf } from '@/lib/lifecycle/plans';
import { newestRelease } from '@/lib/lifecycle/releases';
import { lastRun } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { columnLabel } from '@/lib/text/caveats';
import { counted, describeStep, listed, sigName, stageWord } from '@/lib/text/wording';
import { NO_FILTERS, timelinePath } from '@/lib/timeline/filters';
import { viewOf } from '@/lib/timeline/view';
import { digestPath, feedPath, fileUrl, releasePath, sigPath, withQuery } from '@/lib/urls';

const SHORT_LIST = 10;

interface Props {
  params: Promise<{ slug: string }>;
}

export const generateStaticParams = () => whenStatic(({ catalog }) => catalog.sigs.map((slug) => ({ slug })));

const sigNamed = (slug: string) =>
  named(slug, (text, { catalog }) => {
    const sig = requireSig(catalog, text);
    return { sig, gates: catalog.gatesOwnedBy([sig]) };
  });

function describeSig(sig: string, gates: Gate[]): string {
  const now = standingCounts(gates);
  const parts = [
    ...STAGES.filter((stage) => now[stage]).map((stage) => `${now[stage]} ${stageWord(stage)}`),
    ...(now.removed ? [`${now.removed} removed`] : []),
  ];
  return `SIG ${sigName(sig)} owns ${counted(gates.length, 'gate')}${parts.length > 0 ? `: ${listed(parts)}` : ''}.`;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { sig, gates } = await sigNamed((await params).slug);
  const path = sigPath(sig);
  return pageMetadata({
    title: `Feature gates of SIG ${sigName(sig)}`,
    description: describeSig(sig, gates),
    path,
    feed: feedPath(path),
  });
}

export default async function SigPage({ params }: Props) {
  const { slug } = await params;
  const { sig, gates } = await sigNamed(slug);
  if (slug !== encodeURIComponent(sig)) redirect(sigPath(sig));
  const { catalog, timeline } = await current();
  const newest = newestRelease(catalog.releases).version;
  const steps = gates
    .flatMap((gate) => gradedSteps(gate, catalog.releases))
    .sort((a, b) => compareVersions(b.release, a.release));
  const latestRelease = withQuery(releasePath(steps[0]?.release ?? newest), { sig });
  const waits = longestBeforeGa(gates);
  const plans = plansOf(sig, catalog.keps, catalog.gates, newest);
  return (
    <div className="page">
      <PageHeader title={`SIG ${sigName(sig)}`} lead={describeSig(sig, gates)}>
        <p className="row">
          <Link className="button primary" href={withQuery(digestPath(newest), { sig })}>
            What changed in {newest}
          </Link>
          <Link className="button" href={timelinePath({ sig: [sig] })}>
            Filter on the timeline
          </Link>
          <Link className="button" href={timelinePath({ sig: [sig], involved: true })}>
            With gates it takes part in
          </Link>
          <Link className="button" href={withQuery('/notes', { sig })}>
            Its notes
          </Link>
          <Link className="button" href="#plans">
            Its plans
          </Link>
          <a className="button" href={fileUrl(feedPath(sigPath(sig)))}>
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
                  <Link href={latestRelease}>All of its latest release</Link>.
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
              intro={
                waits.length > 0
                  ? `Releases in the two stages together, of the gates still there in ${newest}.`
                  : 'None of its gates is in alpha or beta.'
              }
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
            <SigLanes view={viewOf(timeline, { ...NO_FILTERS, sig: [sig] }, null)} columns={timeline.columns} />
          </Section>
        </>
      )}
      <Section
        id="plans"
        title="What its KEPs plan"
        count={plans.length}
        intro={`Targets after ${newest}, as its KEPs state them. They are plans, not facts: none has shipped, and they often slip.`}
      >
        {plans.length > 0 && <PlanTable plans={plans} />}
      </Section>
    </div>
  );
}
