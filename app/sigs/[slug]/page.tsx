import { sortBy } from 'es-toolkit';
import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { pageMetadata } from '@/app/page-metadata';
import { named, whenStatic } from '@/app/page-request';
import { PlannedGates } from '@/components/keps/planned-gates';
import { StateMark } from '@/components/lane/marks';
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
import { plansIn } from '@/lib/lifecycle/plans';
import { newestRelease } from '@/lib/lifecycle/releases';
import { lastRun } from '@/lib/lifecycle/state';
import { compareVersions, versionOrder } from '@/lib/lifecycle/version';
import { columnLabel } from '@/lib/text/caveats';
import { describePlansAge } from '@/lib/text/plans';
import { counted, describeStep, listed, sigName, stageWord } from '@/lib/text/wording';
import { NO_FILTERS, timelinePath } from '@/lib/timeline/filters';
import { viewOf } from '@/lib/timeline/view';
import { digestPath, feedPath, fileUrl, releasePath, sigPath, withQuery } from '@/lib/urls';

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
  const latest = steps[0]?.release ?? newest;
  const waits = longestBeforeGa(gates);
  const plans = plansIn(catalog);
  // What is ahead comes first, soonest first; then what was missed, latest first.
  const place = ({ missed, release }: { missed: boolean; release: string }) =>
    missed ? 1e9 - versionOrder(release) : versionOrder(release);
  const planned = sortBy(
    [...plans.outlooks]
      .map(([name, outlook]) => ({ gate: catalog.findGate(name)!, outlook }))
      .filter(({ gate, outlook }) => gate.sig === sig || catalog.kep(outlook.kep)!.sig === sig),
    [({ outlook }) => place(outlook)],
  ).map(({ gate }) => gate);
  const awaited = sortBy(
    plans.awaited.filter(({ kep }) => kep.sig === sig),
    [place],
  );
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
                  All of those in {latest}. <Link href={withQuery(releasePath(latest), { sig })}>With their notes</Link>
                  .
                </>
              }
            >
              <DataTable
                rows={steps.filter(({ release }) => release === latest)}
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
                  rows={waits}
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
        count={planned.length + awaited.length}
        intro={`The next step of each unfinished gate, and the gates that have yet to come. These are plans, not facts. ${describePlansAge(plans.asOf)}`}
      >
        {planned.length + awaited.length > 0 && (
          <PlannedGates gates={planned} awaited={awaited} catalog={catalog} withKeps />
        )}
      </Section>
    </div>
  );
}
