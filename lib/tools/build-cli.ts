import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { programHash } from '@/lib/db/fingerprint';
import { BUNDLED_RULES } from '@/lib/db/rules';
import { savedRules } from '@/lib/db/write';
import { PACKAGE_ROOT } from '@/lib/package-root';

const dist = path.dirname(BUNDLED_RULES);

const { outputFiles } = await build({
  absWorkingDir: PACKAGE_ROOT,
  entryPoints: { cli: 'lib/cli/main.ts' },
  outdir: dist,
  write: false,
  // Libraries are bundled too: finding and reading their many files would be most of the time that `check` takes.
  bundle: true,
  external: ['next', '@prisma/*', '@libsql/*'],
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  define: { 'process.env.GATEWATCH_PROGRAM_HASH': JSON.stringify(programHash()) },
  // Bundled CommonJS libraries still call require for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});

const files = new Map(outputFiles.map((file) => [file.path, file.text]));
files.set(BUNDLED_RULES, savedRules(buildCatalog(readBundle(), [])));

// Each file is swapped in whole, the entry last, so that the command works throughout a rebuild.
mkdirSync(dist, { recursive: true });
const previous = readdirSync(dist).map((name) => path.join(dist, name));
for (const [file, text] of [...files].reverse()) {
  writeFileSync(`${file}.${process.pid}`, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  renameSync(`${file}.${process.pid}`, file);
}
for (const file of previous) if (!files.has(file)) rmSync(file, { force: true });
