import { lstatSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';

const IGNORED_FOLDER = /^(\.git|node_modules|\.terraform)$/;
/** Prose, whose examples configure nothing, and what is never a config, readable or not; nor is the one-file checker. */
const IGNORED_FILE = /\.(mdx?|rst|adoc|html|go|sarif|pdf|png|jpe?g|key|pem|crt|swp|tar|t?gz|zip)$|\bgatewatch\.mjs$/i;
const CONFIG_NAME = /\.(ya?ml|json|conf|env|toml|service|sh|tf)$/i;

/** The same for every path that leads to one file. */
export const identityOf = (file: string | Buffer): string => realpathSync.native(file, 'latin1');

/** A glob matches a path as it is printed, or at any depth under `root`, as `vendor` and `*.log` are meant to. */
export function excluding(globs: string[] = [], root: string): (file: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/^\.\/|\/$/g, '')).filter(Boolean);
  const [whole, anywhere] = ['', '**/'].map((lead) =>
    picomatch(
      patterns.map((glob) => lead + glob),
      { dot: true },
    ),
  );
  return (file) => whole!(path.normalize(file)) || anywhere!(path.relative(root, file));
}

/**
 * The files under a folder, by name, and then those behind links, so that a file goes by its own name.
 * Paths are bytes, as a name need not be UTF-8. Glob libraries pass over a folder that cannot be listed; here it goes to `onError`.
 */
export function filesIn(
  root: string,
  exclude: string[] | undefined,
  onError: (name: string, error: unknown) => void,
): Buffer[] {
  const isExcluded = excluding(exclude, root);
  const files: Buffer[] = [];
  const links: Buffer[] = [];
  const listed = new Set<string>();

  function list(folder: Buffer): void {
    if (listed.has(identityOf(folder))) return;
    listed.add(identityOf(folder));
    for (const name of readdirSync(folder, 'buffer').sort(Buffer.compare)) {
      const entry = Buffer.from(path.join(folder.toString('latin1'), name.toString('latin1')), 'latin1');
      if (!IGNORED_FOLDER.test(String(name)) && !isExcluded(String(entry))) visit(entry, lstatSync);
    }
  }

  function visit(entry: Buffer, stat: (entry: Buffer) => Stats): void {
    try {
      const stats = stat(entry);
      if (stats.isSymbolicLink()) links.push(entry);
      else if (stats.isDirectory()) list(entry);
      else if (stats.isFile() && !IGNORED_FILE.test(String(entry))) files.push(entry);
    } catch (error) {
      // A link to nothing hides a config only if it is named like one.
      const dangles = /^(ENOENT|ENOTDIR|ELOOP)$/.test((error as NodeJS.ErrnoException).code ?? '');
      if (!dangles || CONFIG_NAME.test(String(entry))) onError(String(entry), error);
    }
  }

  list(Buffer.from(root));
  for (const link of links) visit(link, statSync);
  return files;
}
