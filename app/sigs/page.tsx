import { definePage } from '@/app/define-page';
import { DataTable } from '@/components/ui/data-table';
import { SigLink } from '@/components/ui/links';
import { PageHeader } from '@/components/ui/section';
import { standingCounts } from '@/lib/lifecycle/insights';
import { counted, sigName, STAGE_NAMES } from '@/lib/text/wording';
import { FIXED_OPTIONS, timelinePath, type Filters } from '@/lib/timeline/filters';

const gatesLink = (count: number | undefined, what: string, filters: Partial<Filters>) =>
  count ? (
    <a className="count-link" href={timelinePath(filters)} aria-label={`${count} ${what}`}>
      {count}
    </a>
  ) : null;

const { generateMetadata, Page } = definePage({
  load: ({ catalog }) => ({
    rows: catalog.sigs
      .map((sig) => {
        const owned = catalog.gatesOwnedBy([sig]);
        const involved = catalog.gates.filter((gate) => gate.involvedSigs.includes(sig)).length;
        return { sig, owned: owned.length, involved, now: standingCounts(owned) };
      })
      .sort((a, b) => b.owned - a.owned),
  }),
  describe: () => ({
    title: 'Feature gates by SIG',
    description: 'The Kubernetes special interest groups, and the feature gates that each owns or takes part in.',
    path: '/sigs',
  }),
  render: ({ rows, catalog }) => (
    <div className="page">
      <PageHeader
        title="SIGs"
        lead={`${counted(rows.filter(({ owned }) => owned > 0).length, 'special interest group')} own the ${catalog.gates.length} gates. SIG ${sigName(rows[0]!.sig)} owns the most.`}
      >
        <p className="muted">Stages are as of {catalog.releases.at(-1)!.version}.</p>
      </PageHeader>
      <DataTable
        rows={rows}
        columns={[
          {
            title: 'SIG',
            cell: ({ sig }) => (
              <strong>
                <SigLink sig={sig} />
              </strong>
            ),
          },
          { title: 'Owns', cell: ({ sig, owned }) => gatesLink(owned, `owned by SIG ${sigName(sig)}`, { sig: [sig] }) },
          ...FIXED_OPTIONS.stage.map((stage) => ({
            title: stage === 'removed' ? 'Removed' : STAGE_NAMES[stage],
            cell: ({ sig, now }: (typeof rows)[number]) =>
              gatesLink(now[stage], `${stage} in SIG ${sigName(sig)}`, { sig: [sig], stage: [stage] }),
          })),
          {
            title: 'Owns or takes part in',
            cell: ({ sig, owned, involved }) =>
              gatesLink(owned + involved, `involving SIG ${sigName(sig)}`, { sig: [sig], involved: true }),
          },
        ]}
      />
    </div>
  ),
});

export { generateMetadata };
export default Page;
