import type { Problem } from '@/lib/sources/reading';
import { buildCatalog } from './build';
import { BUNDLE_DIR, readBundle, writeBundle } from './bundle';
import { readUpstream } from './upstream';

/** Rewrites the generated files from upstream checkouts, the observations and the authored rows. */
export function rebuildBundle(
  upstream: string,
  dir = BUNDLE_DIR,
): { gates: number; notes: number; problems: Problem[] } {
  const { facts, problems } = readUpstream(upstream);
  const missing = (['pages', 'kubeadm', 'keps', 'dates', 'notes'] as const).filter((kind) => facts[kind].length === 0);
  if (missing.length > 0) throw new Error(`${upstream} holds no ${missing.join(', ')}; the bundle is unchanged.`);

  const { observations, planRevisions, ...bundle } = readBundle(dir);
  const catalog = buildCatalog({ ...bundle, ...facts, observations, planRevisions }, []);
  const read = new Set(facts.notes.map(({ id }) => id));
  const notes = catalog.notes.filter(({ id }) => read.has(id));
  writeBundle({ ...facts, planRevisions, notes }, dir);
  return { gates: catalog.gates.length, notes: notes.length, problems };
}
