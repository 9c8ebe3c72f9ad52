import { definePage } from '@/app/define-page';
import { BasisMark } from '@/components/lane/marks';
import { Support } from '@/components/releases/support';
import { DataTable } from '@/components/ui/data-table';
import { Day } from '@/components/ui/day';
import { PageHeader } from '@/components/ui/section';
import { changeCounts } from '@/lib/lifecycle/insights';
import { listed } from '@/lib/text/wording';
import { releasePath } from '@/lib/urls';

const COUNTED = {
  Removed: ['removed'],
  Locked: ['locked'],
  Flipped: ['default-on', 'default-off'],
  Deprecated: ['deprecated'],
  Promoted: ['promoted'],
  Added: ['added'],
} as const;

const { generateMetadata, Page } = definePage({
  load: ({ catalog }) => ({
    rows: catalog.releases.toReversed().map((release) => ({ release, counts: changeCounts(catalog.gates, release) })),
  }),
  describe: () => ({
    title: 'Kubernetes releases',
    description:
      'Every Kubernetes minor release, with its dates, its support status and the feature gates that it changed.',
    path: '/releases',
  }),
  render({ rows, timeline, today }) {
    const supported = timeline.columns.filter((column) => column.supported).map(({ version }) => version);
    return (
      <div className="page">
        <PageHeader
          title="Releases"
          lead={`The newest is ${rows[0]!.release.version}. Supported today: ${listed(supported) || 'none of them; a sync may find newer ones'}.`}
        />
        <DataTable
          rows={rows}
          columns={[
            {
              title: 'Release',
              cell: ({ release }) => (
                <a href={releasePath(release.version)}>
                  <strong>{release.version}</strong>
                </a>
              ),
            },
            { title: 'Came out', cell: ({ release }) => <Day date={release.date} /> },
            { title: 'Support', cell: ({ release }) => <Support release={release} today={today} /> },
            ...Object.entries(COUNTED).map(([title, kinds]) => ({
              title,
              cell: ({ counts }: (typeof rows)[number]) => kinds.reduce((sum, kind) => sum + counts[kind], 0) || null,
            })),
            { title: 'Basis', cell: ({ release }) => <BasisMark basis={release.basis} /> },
          ]}
        />
      </div>
    );
  },
});

export { generateMetadata };
export default Page;
