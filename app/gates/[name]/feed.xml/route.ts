import { feed } from '@/lib/api/download';
import { requireGate } from '@/lib/api/requests';
import { gatePath } from '@/lib/lifecycle/urls';

export const GET = feed<{ name: string }>(({ library, params }) => {
  const gate = requireGate(library, params.name);
  const title = `Changes to the ${gate.name} feature gate`;
  return { id: `gate:${encodeURIComponent(gate.name)}`, title, path: gatePath(gate.name), gates: [gate] };
});
