import { compareVersions } from '@/lib/lifecycle/version';
import { isCutShort } from '../cut-short';
import { idOf, type Import } from './imports';
import { lettersOf } from './listings';

type Changelog = Extract<Import, { kind: 'changelog' }>;
type Entry = Changelog['entries'][number];

/** `1.33.0-alpha.2`, `1.33.0-rc.1`, `1.33.0`, `1.33.1`. */
function compareTags(a: string, b: string): number {
  const [[versionA = '', restA = 'z'], [versionB = '', restB = 'z']] = [a.split('-'), b.split('-')];
  return compareVersions(versionA, versionB) || restA.localeCompare(restB, 'en', { numeric: true });
}

const tagsOf = ({ entries }: Changelog): string[] => entries.map(({ version }) => version).sort(compareTags);

/** A changelog runs from its newest version to its oldest, so a copy that is cut short lacks the oldest entries. */
function completed(newer: Changelog, older: Changelog): Changelog {
  const keyOf = ({ version, prs, text }: Entry) => `${version} ${prs[0] ?? text}`;
  const present = new Set(newer.entries.map(keyOf));
  const oldest = tagsOf(newer)[0]!;
  const lost = older.entries.filter((entry) => compareTags(entry.version, oldest) <= 0 && !present.has(keyOf(entry)));
  return { ...newer, entries: [...newer.entries, ...lost] };
}

const textsOf = ({ entries }: Import) => entries.map(({ text }) => text);

/** A bundled article is known by some of its entries, so an edited copy comes under the same name. It gets its own. */
export function apartFromOriginal(read: Import, earlier: Import | undefined): Import {
  if (read.kind !== 'article' || !earlier) return read;
  const [words, known] = [read, earlier].map((one) => lettersOf(textsOf(one).join()));
  if (words === known || isCutShort(textsOf(read), textsOf(earlier))) return read;
  const title = `${read.title} (edited)`;
  return { ...read, id: idOf({ title, entries: read.entries }), title, author: null, url: null };
}

/** What to store when an import has the name of an earlier one. `kept` says what the new file could not replace. */
export function reimport(read: Import, earlier: Import): { merged: Import; kept: string | null } {
  if (isCutShort(textsOf(read), textsOf(earlier))) {
    return { merged: { ...read, entries: earlier.entries } as Import, kept: 'it is cut short' };
  }
  if (read.kind !== 'changelog' || earlier.kind !== 'changelog') return { merged: read, kept: null };

  const [reaches, reached] = [tagsOf(read).at(-1)!, tagsOf(earlier).at(-1)!];
  if (compareTags(reaches, reached) < 0) {
    return { merged: completed(earlier, read), kept: `it ends at v${reaches}, and the earlier one at v${reached}` };
  }
  const merged = completed(read, earlier);
  return { merged, kept: merged.entries.length > read.entries.length ? 'it lacks the oldest entries' : null };
}
