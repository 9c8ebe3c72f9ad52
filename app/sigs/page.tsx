import { pageMetadata } from '@/app/page-metadata';
import { SigTable } from '@/components/sigs/sig-table';
import { PageQuery } from '@/components/ui/page-query';
import { PageHeader } from '@/components/ui/section';
import { current } from '@/lib/db/current';
import { standingCounts } from '@/lib/lifecycle/insights';
import { counted, sigName } from '@/lib/text/wording';

export const generateMetadata = () =>
  pageMetadata({
    title: 'Feature gates by SIG',
    description: 'The Kubernetes special interest groups, and the feature gates that each owns or takes part in.',
    path: '/sigs',
  });

export default async function SigsPage() {
  const { catalog } = await current();
  const rows = catalog.sigs
    .map((sig) => {
      const owned = catalog.gatesOwnedBy([sig]);
      const involved = catalog.gates.filter((gate) => gate.involvedSigs.includes(sig)).length;
      return { sig, owned: owned.length, involved, now: standingCounts(owned) };
    })
    .sort((a, b) => b.owned - a.owned);
  return (
    <div className="page">
      <PageHeader
        title="SIGs"
        lead={`${counted(rows.filter(({ owned }) => owned > 0).length, 'special interest group')} own the ${catalog.gates.length} gates. SIG ${sigName(rows[0]!.sig)} owns the most.`}
      >
        <p className="muted">Stages are as of {catalog.releases.at(-1)!.version}.</p>
      </PageHeader>
      <PageQuery>
        <SigTable rows={rows} />
      </PageQuery>
    </div>
  );
}
