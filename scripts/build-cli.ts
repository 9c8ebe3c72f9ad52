import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync, type BuildOptions, type Metafile } from 'esbuild';
import { globSync } from 'tinyglobby';
import { ONE_FILE_CODE } from '@/lib/queries/one-file';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { BUNDLED_RULES, type BundledRules } from '@/lib/db/bundled-rules';
import { programHash } from '@/lib/db/fingerprint';
import { PACKAGE_ROOT } from '@/lib/package-root';

const dist = path.dirname(BUNDLED_RULES);
const bin = path.join(dist, 'cli.js');

// Libraries are bundled too: finding and reading their many files would be most of the time that `check` takes.
const common = {
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  // The CommonJS libraries among them require Node's own modules.
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
  write: false,
} satisfies BuildOptions;

const { outputFiles } = buildSync({
  ...common,
  entryPoints: { cli: 'lib/cli/main.ts' },
  outdir: dist,
  splitting: true,
  external: ['next', '@prisma/*', '@libsql/*', 'libsql'],
  define: { 'process.env.GATEWATCH_PROGRAM_HASH': JSON.stringify(programHash()) },
});

const oneFile = buildSync({ ...common, entryPoints: ['lib/cli/one-file.ts'], minify: true, metafile: true });

/** The one file is handed on by itself, so it carries the licences of the libraries in it. */
function licences({ inputs }: Metafile): string {
  const packages = new Set(
    Object.keys(inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const texts = globSync(
    [...packages].map((folder) => `${folder}/licen[cs]e*`),
    { cwd: PACKAGE_ROOT, caseSensitiveMatch: false },
  )
    .sort()
    .map((file) => `${file}\n\n${readFileSync(path.join(PACKAGE_ROOT, file), 'utf8')}`);
  return texts.join('\n').replace(/^/gm, '// ');
}

const rules: BundledRules = { program: programHash(), rules: fieldRulesOf(buildCatalog(readBundle(), [])) };

const files = new Map([
  [BUNDLED_RULES, JSON.stringify(rules)],
  [ONE_FILE_CODE, `${oneFile.outputFiles[0]!.text}${licences(oneFile.metafile)}\n`],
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
