import { once } from 'es-toolkit';
import { hashPaths } from '@/lib/hash-paths';
import { PACKAGE_ROOT } from '@/lib/package-root';

const SHAPES_THE_CATALOG = [
  'lib/catalog',
  'lib/check',
  'lib/db',
  'lib/lifecycle',
  'lib/text',
  'lib/sources',
  'prisma/catalog',
];

/** Identifies the code and data that a catalog is derived with. The built command has it compiled in. */
export const programHash = once(
  () => process.env.GATEWATCH_PROGRAM_HASH ?? hashPaths(PACKAGE_ROOT, SHAPES_THE_CATALOG),
);

export function bundleHashes(bundleDir: string): { buildHash: string; factsHash: string } {
  const factsHash = hashPaths(bundleDir, ['generated', 'observed']);
  return { factsHash, buildHash: [programHash(), factsHash, hashPaths(bundleDir, ['authored'])].join() };
}
