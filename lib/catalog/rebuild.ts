import path from 'node:path';
import type { Problem } from '@/lib/sources/reading';
import { readAuthored } from './authored';
import { buildCatalog } from './build';
import { BUNDLE_DIR, readObservations, writeBundle } from './bundle';
import { readFieldRows } from './fields/rows';
import { readUpstream } from './upstream';

/** Rewrites the generated files from upstream checkouts, the observations and the authored rows. */
export function rebuildBundle(
  upstream: string,
  dir = BUNDLE_DIR,
): { gates: number; notes: number; problems: Problem[] } {
  const { facts, problems } = readUpstream(upstream);
  const missing = (['pages', 'kubeadm', 'keps', 'dates', 'notes'] as const).filter((kind) => facts[kind].length === 0);
  if (missing.length > 0) throw new Error(`${upstream} holds no ${missing.join(', ')}; the bundle is unchanged.`);

  const authored = readAuthored(path.join(dir, 'authored'));
  const catalog = buildCatalog(
    { ...facts, observations: readObservations(dir), authored, fields: readFieldRows(dir) },
    [],
  );
  const notes = catalog.notes.filter((note) => note.article === null);
  writeBundle({ ...facts, notes }, dir);
  return { gates: catalog.gates.length, notes: notes.length, problems };
}
