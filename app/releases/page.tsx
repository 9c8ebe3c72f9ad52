import { pageMetadata } from '@/app/page-metadata';
import { ReleaseTable } from '@/components/releases/release-table';
import { Day } from '@/components/ui/day';
import { Link } from '@/components/ui/link';
import { PageQuery } from '@/components/ui/page-query';
import { PageHeader } from '@/components/ui/section';
import { current } from '@/lib/db/current';
import { changeCounts, countedOf } from '@/lib/lifecycle/insights';
import { listed } from '@/lib/text/wording';
import { releasePath } from '@/lib/urls';

export const generateMetadata = () =>
  pageMetadata({
    title: 'Kubernetes releases',
    description:
      'Every Kubernetes minor release, with its dates, its support status and the feature gates that it changed.',
    path: '/releases',
  });

export default async function ReleasesPage() {
  const { catalog, timeline, today } = await current();
  const rows = catalog.releases
    .toReversed()
    .map((release) => ({ release, counts: changeCounts(catalog.gates.map(countedOf), release) }));
  const supported = timeline.columns.filter((column) => column.supported).map(({ version }) => version);
  return (
    <div className="page">
      <PageHeader
        title="Releases"
        lead={`The newest known here is ${rows[0]!.release.version}. Supported today: ${listed(supported) || 'none of these; a sync may find newer ones'}.`}
      >
        {catalog.upcoming.map(({ version, date }) => (
          <p key={version} className="muted">
            <Link href={releasePath(version)}>{version}</Link> {date < today ? 'was' : 'is'} scheduled for{' '}
            <Day date={date} />, and has not been observed.
          </p>
        ))}
      </PageHeader>
      <PageQuery>
        <ReleaseTable rows={rows} today={today} />
      </PageQuery>
    </div>
  );
}
