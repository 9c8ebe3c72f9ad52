import { feed } from '@/lib/api/download';
import { requireSig } from '@/lib/api/requests';
import { sigPath } from '@/lib/lifecycle/urls';
import { sigName } from '@/lib/lifecycle/wording';

export const GET = feed<{ slug: string }>(({ library, params }) => {
  const sig = requireSig(library, params.slug);
  const title = `Feature gate changes of SIG ${sigName(sig)}`;
  return { id: `sig:${encodeURIComponent(sig)}`, title, path: sigPath(sig), gates: library.gatesOwnedBy([sig]) };
});
