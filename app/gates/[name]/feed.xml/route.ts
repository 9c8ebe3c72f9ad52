import { feed } from '@/lib/api/feeds';
import { requireGate } from '@/lib/queries/requests';
import { gatePath } from '@/lib/urls';

export const GET = feed<{ name: string }>(({ catalog, params }) => {
  const gate = requireGate(catalog, params.name);
  const title = `Changes to the ${gate.name} feature gate`;
  return { id: `gate:${encodeURIComponent(gate.name)}`, title, path: gatePath(gate.name), gates: [gate] };
});
