import { pageMetadata } from '@/app/page-metadata';
import { Checker } from '@/components/check/checker';
import { PageHeader } from '@/components/ui/section';
import { current } from '@/lib/db/current';
import type { Release } from '@/lib/lifecycle/model';
import { isVerified } from '@/lib/lifecycle/state';

export const generateMetadata = () =>
  pageMetadata({
    title: 'Upgrade check',
    description:
      'Paste a Kubernetes config, and find the feature gates, flags and workloads that an upgrade would break. It runs in your browser.',
    path: '/check',
  });

/** A minor stands for its newest observed patch, so only the earlier ones need a choice of their own. */
const choicesOf = ({ version, basis, observed }: Release): [string, string][] => [
  ...observed.slice(0, -1).map((patch): [string, string] => [patch.version, patch.version]),
  [version, isVerified(basis) ? version : `${version} (${basis === 'provisional' ? basis : 'documented'})`],
];

export default async function CheckPage() {
  const { releases } = (await current()).snapshot;
  return (
    <div className="page">
      <PageHeader
        title="Upgrade check"
        lead="Find the gates, flags and workloads that an upgrade would break, and what to change at each hop."
      >
        <p className="muted">
          It runs in your browser: no request carries your config. For CI, there is <code>gatewatch check</code>.
        </p>
        <noscript>
          <p className="notice">The check needs JavaScript, because your config is never sent to the server.</p>
        </noscript>
      </PageHeader>
      <Checker releases={releases.flatMap(choicesOf).reverse()} />
    </div>
  );
}
