import { feed } from '@/lib/api/feeds';
import { requireSig } from '@/lib/queries/requests';
import { sigName } from '@/lib/text/wording';
import { sigPath } from '@/lib/urls';

export const GET = feed<{ slug: string }>(({ catalog, params }) => {
  const sig = requireSig(catalog, params.slug);
  const title = `Feature gate changes of SIG ${sigName(sig)}`;
  return { id: `sig:${encodeURIComponent(sig)}`, title, path: sigPath(sig), gates: catalog.gatesOwnedBy([sig]) };
});
