import { existsSync } from 'node:fs';
import path from 'node:path';
import { once } from 'es-toolkit';
import { compiledProgramHash } from '@/lib/config';
import { hashPaths } from '@/lib/hash-paths';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { readBundledRules } from './bundled-rules';

const SHAPES_THE_CATALOG = [
  'lib/catalog',
  'lib/check',
  'lib/db',
  'lib/input',
  'lib/lifecycle',
  'lib/rules',
  'lib/text',
  'lib/search',
  'lib/can-i-use',
  'lib/sources',
  'prisma/catalog',
  'prisma/migrations',
];

/** An installed package has no sources, but the rules that it was built with name their hash. */
const hashOfPackage = (): string =>
  existsSync(path.join(PACKAGE_ROOT, 'lib', 'db'))
    ? hashPaths(PACKAGE_ROOT, SHAPES_THE_CATALOG)
    : readBundledRules()!.program;

/** Identifies the code and data that a catalog is derived with: the same for the site and the command. */
export const programHash = once(() => compiledProgramHash() ?? hashOfPackage());

export function bundleHashes(): { buildHash: string; factsHash: string } {
  const hashOf = (...folders: string[]) => hashPaths(path.join(PACKAGE_ROOT, 'prisma', 'catalog'), folders);
  const factsHash = hashOf('generated', 'observed');
  return { factsHash, buildHash: [programHash(), factsHash, hashOf('authored')].join() };
}
