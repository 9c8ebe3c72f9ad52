import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { programHash } from '@/lib/db/fingerprint';
import { BUNDLED_RULES } from '@/lib/db/rules';
import { savedRules } from '@/lib/db/write';
import { PACKAGE_ROOT } from '@/lib/package-root';

const dist = path.dirname(BUNDLED_RULES);
const bin = path.join(dist, 'cli.js');

// Libraries are bundled too: finding and reading their many files would be most of the time that `check` takes.
const { outputFiles } = buildSync({
  absWorkingDir: PACKAGE_ROOT,
  entryPoints: { cli: 'lib/cli/main.ts' },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['next', '@prisma/*', '@libsql/*', 'libsql'],
  minifyWhitespace: true,
  // The CommonJS libraries among them require Node's own modules.
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
  define: { 'process.env.GATEWATCH_PROGRAM_HASH': JSON.stringify(programHash()) },
  write: false,
});

const files = new Map([
  [BUNDLED_RULES, savedRules(buildCatalog(readBundle(), []))],
  ...outputFiles
    .toSorted((a, b) => +(a.path === bin) - +(b.path === bin))
    .map((file) => [file.path, file.text] as const),
]);

// Each file is swapped in whole, the bin last, so that the command works throughout a rebuild.
mkdirSync(dist, { recursive: true });
const previous = readdirSync(dist).map((name) => path.join(dist, name));
for (const [file, text] of files) {
  writeFileSync(`${file}.${process.pid}`, text, { mode: file === bin ? 0o755 : 0o644 });
  renameSync(`${file}.${process.pid}`, file);
}
for (const file of previous) if (!files.has(file)) rmSync(file, { force: true });
