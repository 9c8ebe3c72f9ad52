import { pageMetadata } from '@/app/page-metadata';
import { CanIUse } from '@/components/can-i-use/can-i-use';
import { PageHeader } from '@/components/ui/section';
import { supportedReleases } from '@/lib/can-i-use/ask';
import { current } from '@/lib/db/current';
import { isoDate } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';

export const generateMetadata = () =>
  pageMetadata({
    title: 'Can I use',
    description:
      'Paste Kubernetes manifests, and see on which releases they work, are refused or silently lose a field. It runs in your browser.',
    path: '/can-i-use',
  });

export default async function CanIUsePage() {
  const { snapshot } = await current();
  const judged = snapshot.releases.filter(({ version }) => compareVersions(version, snapshot.api.from) >= 0);
  return (
    <div className="page">
      <PageHeader
        title="Can I use"
        lead="See on which releases your manifests work, are refused, or silently lose a field."
      >
        <p className="muted">
          It runs in your browser: no request carries your manifests. Add a cluster’s <code>/metrics</code> to judge by
          its gates. For CI, there is <code>gatewatch can-i-use</code>.
        </p>
        <noscript>
          <p className="notice">This needs JavaScript, because your manifests are never sent to the server.</p>
        </noscript>
      </PageHeader>
      <CanIUse
        releases={judged.map(({ version }): [string, string] => [version, version]).reverse()}
        supported={supportedReleases(snapshot, isoDate(new Date()))}
      />
    </div>
  );
}
