import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { rebuildBundle } from '@/lib/catalog/rebuild';
import { settingName } from '@/lib/lifecycle/state';
import { GATE_PAGES_FOLDER } from '@/lib/sources/gate-pages';

// Each copy renames every gate, and renumbers every pull request and KEP.
const SUFFIXES = ['', 'Amber', 'Birch', 'Cedar', 'Dune', 'Ember', 'Fjord', 'Grove', 'Heath', 'Islet'];
const ROWS_PER_GATE = ['summaries', 'owners', 'fates', 'kep-links', 'tool-gates', 'shared-names'];

type Rewrite = (text: string) => string;

function copiers(): Rewrite[] {
  const names = new Set(buildCatalog(readBundle(), []).gates.map(settingName));
  return SUFFIXES.map(
    (suffix, copy) => (text) =>
      text
        .replace(/[A-Za-z]\w+/g, (word) => (names.has(word) ? word + suffix : word))
        .replace(/(?<=#|\/pull\/|"pr_number": ?)\d{4,6}\b|(?<=^ *")\d{4,6}(?=": \{)/gm, (pr) =>
          String(Number(pr) + copy * 200_000),
        )
        .replace(
          /(?<=kep-number: "?|"kep": ?|KEP-|kep\.k8s\.io\/|enhancements\/issues\/|keps\/[\w/-]+\/)\d{1,4}\b/g,
          (kep) => String(Number(kep) + copy * 10_000),
        ),
  );
}

function write(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function multiplyUpstream(from: string, to: string, copies: Rewrite[]): void {
  for (const file of globSync('{website,enhancements,sig-release,release-notes}/**/*.{md,json,yaml}', { cwd: from })) {
    const text = readFileSync(path.join(from, file), 'utf8');
    const texts = () => copies.map((copy) => copy(text));
    if (file.includes(GATE_PAGES_FOLDER) || file.startsWith('enhancements/')) {
      for (const copy of copies) write(path.join(to, copy(file)), copy(text));
    } else if (file.startsWith('website/')) write(path.join(to, file), text);
    else if (file.endsWith('.md')) write(path.join(to, file), texts().join('\n\n'));
    else write(path.join(to, file), JSON.stringify(Object.assign({}, ...texts().map((one) => JSON.parse(one)))));
  }
}

function multiplyBundle(dir: string, copies: Rewrite[]): void {
  for (const file of globSync('observed/*.json', { cwd: dir, absolute: true })) {
    const parts = copies.map((copy) => JSON.parse(copy(readFileSync(file, 'utf8'))));
    write(file, JSON.stringify({ ...parts[0], gates: Object.assign({}, ...parts.map(({ gates }) => gates)) }));
  }
  for (const name of ROWS_PER_GATE) {
    const file = path.join(dir, 'authored', `${name}.jsonl`);
    write(file, copies.map((copy) => copy(readFileSync(file, 'utf8'))).join(''));
  }
}

/** Makes, in `folder`, a corpus ten times the size and a copy of the built package whose bundle matches it. */
export function generateTenfold(
  realUpstream: string,
  built: string,
  folder: string,
): { upstream: string; root: string } {
  const [upstream, root, copies] = [path.join(folder, 'upstream'), path.join(folder, 'package'), copiers()];
  for (const part of [
    'package.json',
    'dist',
    'prisma',
    '.next',
    'next.config.mjs',
    'lib/build-settings.js',
    'lib/server',
  ]) {
    cpSync(path.join(built, part), path.join(root, part), {
      recursive: true,
      filter: (file) => !/\.next\/(cache|dev)/.test(file),
    });
  }
  symlinkSync(path.join(built, 'node_modules'), path.join(root, 'node_modules'));
  multiplyUpstream(realUpstream, upstream, copies);
  multiplyBundle(path.join(root, 'prisma', 'catalog'), copies);
  rebuildBundle(upstream, path.join(root, 'prisma', 'catalog'));
  return { upstream, root };
}
