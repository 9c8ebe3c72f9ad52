import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';

/** Other people's code; prose, whose examples configure nothing; and what is never a config, readable or not. */
const IGNORED = /^(\.git|node_modules|\.terraform)$|\.(mdx?|rst|adoc|html|go|sarif|pdf|key|pem|crt|swp|tar|t?gz|zip)$/i;
const CONFIG_NAME = /\.(ya?ml|json|conf|env|toml|service|sh|tf)$/i;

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
 * Glob libraries pass over a folder that cannot be listed; here it goes to `onError`.
 */
export function filesIn(
  root: string,
  exclude: string[] | undefined,
  onError: (name: string, error: unknown) => void,
): string[] {
  const isExcluded = excluding(exclude, root);
  const files: string[] = [];
  const links: string[] = [];
  const listed = new Set<string>();

  function list(folder: string): void {
    const real = realpathSync.native(folder);
    if (listed.has(real)) return;
    listed.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = path.join(folder, entry.name);
      const ignored = IGNORED.exec(entry.name);
      if ((ignored && (ignored[1] || !entry.isDirectory())) || isExcluded(name)) continue;
      if (entry.isSymbolicLink()) links.push(name);
      else visit(name);
    }
  }

  function visit(name: string): void {
    try {
      const stats = statSync(name);
      if (stats.isDirectory()) list(name);
      else if (stats.isFile()) files.push(name);
    } catch (error) {
      // A link to nothing, or a name that the system cannot take, hides a config only if it is named like one.
      const unreachable = /^(ENOENT|ENOTDIR|ELOOP|ENAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? '');
      if (!unreachable || CONFIG_NAME.test(name)) onError(name, error);
    }
  }

  list(root);
  for (const link of links) visit(link);
  return files;
}
