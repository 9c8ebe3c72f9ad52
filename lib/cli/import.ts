import { statSync } from 'node:fs';
import { isEqual } from 'es-toolkit';
import { readBundle } from '@/lib/catalog/bundle';
import type { Inputs } from '@/lib/catalog/inputs';
import { parseImport, type Import, type ImportRequest } from '@/lib/catalog/notes/imports';
import { apartFromOriginal, reimport } from '@/lib/catalog/notes/reimport';
import { database } from '@/lib/db/client';
import { openDatabase } from '@/lib/db/open';
import { readImports } from '@/lib/db/stored';
import { writeCatalog } from '@/lib/db/write';
import { terminalText } from '@/lib/formats/terminal';
import type { Catalog } from '@/lib/lifecycle/model';
import { readText, reasonOf } from '@/lib/sources/reading';
import { UserError } from './user-error';

const LARGEST_MB = 20;
const NOT_TEXT = 'It is not UTF-8 text.';

type Flags = Pick<ImportRequest, 'release' | 'sig' | 'url'>;

const print = (line: string) => console.log(terminalText(line));

function readImport(fileName: string, flags: Flags, { authored }: Inputs): Import {
  try {
    const stats = statSync(fileName, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'It is not a file.' : 'There is no such file.');
    if (stats.size > LARGEST_MB * 2 ** 20) throw new Error(`It is larger than ${LARGEST_MB} MB.`);
    const text = readText(fileName).normalize();
    if (text.includes('\0')) throw new Error(NOT_TEXT);
    return parseImport({ fileName, text, ...flags }, authored);
  } catch (error) {
    const undecodable = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new UserError(`${fileName}: ${undecodable ? NOT_TEXT : reasonOf(error)} Nothing was imported.`);
  }
}

/** Importing again without a flag does not undo it. */
function keepingFlags(read: Import, earlier: Import | undefined, flags: Flags): Import {
  if (read.kind !== 'article' || earlier?.kind !== 'article') return read;
  const { release, sig, url } = earlier;
  return { ...read, ...(!flags.release && { release }), ...(!flags.sig && { sig }), ...(!flags.url && { url }) };
}

function summaryOf(one: Import): string {
  const sig = one.kind === 'article' && one.sig ? `, SIG ${one.sig}` : '';
  return `${one.kind} on ${one.release}${sig}, ${one.entries.length} ${one.entries.length === 1 ? 'entry' : 'entries'}`;
}

function whereToRead(one: Import, { notes }: Catalog): string {
  if (one.kind === 'changelog') return `/notes?release=${one.release}`;
  const gates = new Set(notes.flatMap((note) => (note.article === one.id ? note.links.map(({ gate }) => gate) : [])));
  return `/articles/${one.id}, linked to ${gates.size} ${gates.size === 1 ? 'gate' : 'gates'}`;
}

/** Words that a sync brought are not replaced by those of a file, whose age is not known. */
function keptFromSync(one: Import, { notes }: Catalog): string[] {
  const cited = new Set(one.kind === 'changelog' ? one.entries.map(({ prs }) => `pr-${prs[0]}`) : []);
  const count = notes.filter(({ id, textSource }) => cited.has(id) && textSource?.includes('/')).length;
  return count > 0 ? [`Kept the synced words of ${count} of its notes.`] : [];
}

/** Imports all of the files or none. */
export async function importFiles(files: string[], flags: Flags): Promise<void> {
  if (flags.url && files.length > 1) throw new UserError("--url is one article's address: import that file by itself.");
  const bundle = readBundle();
  const read = files.map((file) => readImport(file, flags, bundle));
  await openDatabase();

  const outcomes: { one: Import; outcome: string; fileName: string; kept: string | null }[] = [];
  const { catalog } = await writeCatalog((stored) => {
    const imports = new Map(stored.imports);
    for (const file of read) {
      const apart = apartFromOriginal(file, imports.get(file.id));
      const fresh = flags.url && file.kind === 'article' ? { ...apart, url: file.url } : apart;
      const earlier = imports.get(fresh.id);
      const { merged, kept } = earlier ? reimport(fresh, earlier) : { merged: fresh, kept: null };
      const one = keepingFlags(merged, earlier, flags);
      const same = earlier && isEqual(earlier, { ...one, fileName: earlier.fileName });
      if (!same) imports.set(one.id, one);
      outcomes.push({
        one,
        kept,
        fileName: fresh.fileName,
        outcome: same ? 'Nothing changed: already imported' : earlier ? 'Updated' : 'Imported',
      });
    }
    return { imports };
  });
  for (const { one, outcome, fileName, kept } of outcomes) {
    if (kept) print(`Kept what an earlier import has beyond ${fileName}: ${kept}.`);
    print(`${outcome} ${one.fileName} as ${one.id} (${summaryOf(one)}): ${whereToRead(one, catalog)}`);
    keptFromSync(one, catalog).forEach(print);
  }
}

export async function listImports(): Promise<void> {
  await openDatabase();
  const imports = [...(await readImports(database())).values()];
  if (imports.length === 0) print('Nothing has been imported.');
  for (const one of imports) print(`${one.id}  ${one.fileName}  ${summaryOf(one)}`);
}

export async function removeImports(names: string[]): Promise<void> {
  await openDatabase();
  await writeCatalog(({ imports }) => {
    const unknown = names.find((name) => !imports.has(name));
    if (unknown === undefined) return { imports: new Map([...imports].filter(([name]) => !names.includes(name))) };
    throw new UserError(
      `No import is named ${unknown}; \`gatewatch import --list\` has the names. Nothing was removed.`,
    );
  });
  for (const name of names) print(`Removed ${name}.`);
}
