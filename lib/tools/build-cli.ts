import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { programHash } from '@/lib/db/fingerprint';
import { BUNDLED_RULES } from '@/lib/db/rules';
import { savedRules } from '@/lib/db/write';
import { PACKAGE_ROOT } from '@/lib/package-root';

const dist = path.dirname(BUNDLED_RULES);
const bin = path.join(dist, 'cli.js');

const bundle = (entry: string, options: BuildOptions): string =>
  buildSync({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [entry],
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    ...options,
    write: false,
  }).outputFiles[0]!.text;

// Libraries are bundled too: finding and reading their many files would be most of the time that `check` takes.
const program = bundle('lib/cli/main.ts', {
  external: ['next', '@prisma/*', '@libsql/*', 'libsql'],
  minifyWhitespace: true,
  // lib/cli/launch.ts runs it as a function, in which `import()` is not available.
  banner: {
    js: "(require, filename) => { 'use strict'; const programUrl = require('node:url').pathToFileURL(filename).href;",
  },
  footer: { js: '}' },
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'programUrl', 'process.env.GATEWATCH_PROGRAM_HASH': JSON.stringify(programHash()) },
});
// V8 matches compiled code to its source by length alone, so the name tells builds apart.
const programFile = `program-${createHash('sha1').update(program).digest('hex').slice(0, 8)}.js`;

const files = new Map([
  [path.join(dist, 'package.json'), '{ "type": "commonjs" }\n'],
  [BUNDLED_RULES, savedRules(buildCatalog(readBundle(), []))],
  [path.join(dist, programFile), program],
  [bin, bundle('lib/cli/launch.ts', { define: { 'process.env.GATEWATCH_PROGRAM_FILE': JSON.stringify(programFile) } })],
]);

// Each file is swapped in whole, the bin last, so that the command works throughout a rebuild.
mkdirSync(dist, { recursive: true });
const previous = readdirSync(dist).map((name) => path.join(dist, name));
for (const [file, text] of files) {
  writeFileSync(`${file}.${process.pid}`, text, { mode: file === bin ? 0o755 : 0o644 });
  renameSync(`${file}.${process.pid}`, file);
}
for (const file of previous) if (!files.has(file)) rmSync(file, { force: true });

// V8 compiles a function when it is first called, so one small check is run before its code is saved.
const SAVE_COMPILED_CODE = `const { program, cacheFile } = require(${JSON.stringify(bin)});
  process.on('exit', () => { fs.writeFileSync(cacheFile, program.createCachedData()); process.exitCode = 0; });`;
execFileSync(process.execPath, ['-e', SAVE_COMPILED_CODE, 'check', '--to', '1.30'], {
  input: 'kind: KubeletConfiguration\nfeatureGates: { Example: true }\nargs:\n  - "--feature-gates=AllAlpha=true"\n',
  // No database is there, so the user's own is not opened.
  env: { ...process.env, GATEWATCH_DATA: dist },
});
