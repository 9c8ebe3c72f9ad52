import { groupBy } from 'es-toolkit';
import type { Article, Note } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';
import type { NoteEntry } from '@/lib/sources/note-entry';
import type { ArticleEntryRow, AuthoredNotes } from './authored';
import { fingerprintOf, type ArticleImport } from './imports';

const NO_TEXT = { sigs: [], keps: [], text: null, textSource: null };
const UNLABELLED = { backports: [], audience: [], downgrade: null };
const NO_GIST = { gist: null, gatelessFeature: null, links: [] };

function placeOf(article: Article, anchor: string, position: number) {
  const { slug, release, language } = article;
  return { id: `${slug}-${anchor}`, article: slug, anchor, position, release, language, ...UNLABELLED };
}

function bundledNote(article: Article, row: ArticleEntryRow): Note {
  const { fingerprint, ...facts } = row;
  return { ...placeOf(article, row.anchor, row.position), ...NO_TEXT, ...facts };
}

/** The bundled entries, with the imported words where they match, and a note for each other imported entry. */
function notesOfArticle(
  article: Article,
  rows: ArticleEntryRow[],
  imported: ArticleImport | undefined,
  sections: Map<string, string>,
): Note[] {
  const notes = new Map(rows.map((row) => [row.anchor, bundledNote(article, row)]));
  const isOpen = (row: ArticleEntryRow) => notes.get(row.anchor)!.text === null;
  const rowFor = ({ text, prs }: NoteEntry, fingerprint = fingerprintOf(text)) =>
    rows.find((row) => isOpen(row) && row.fingerprint === fingerprint) ??
    rows.find((row) => isOpen(row) && prs.length > 0 && row.prs[0] === prs[0]);

  imported?.entries.forEach(({ section, ...entry }, position) => {
    const words = { ...entry, textSource: imported.title, position };
    const row = rows.length > 0 ? rowFor(entry) : undefined;
    if (row) return notes.set(row.anchor, { ...bundledNote(article, row), ...words, prs: row.prs });
    const wanted = entry.prs.length > 0 ? `pr-${entry.prs[0]}` : `entry-${fingerprintOf(entry.text)}`;
    const anchor = notes.has(wanted) ? `${wanted}-${position}` : wanted;
    const note = { ...placeOf(article, anchor, position), ...NO_GIST, ...words };
    notes.set(anchor, note);
    sections.set(note.id, section);
  });
  // Under an article of one SIG, an entry without labels is that SIG's.
  const sigs = article.sig ? [article.sig] : [];
  return [...notes.values()]
    .map((note) => (note.sigs.length > 0 ? note : { ...note, sigs }))
    .sort((a, b) => a.position! - b.position!);
}

/** The bundled and the imported articles. Only bundled entries have links yet; `sections` holds the others' headings. */
export function assembleArticles(authored: AuthoredNotes, imports: ArticleImport[]) {
  const importOf = new Map(imports.map((one) => [one.id, one]));
  const rowsOf = new Map(Object.entries(groupBy(authored.articleEntries, (row) => row.article)));
  const bundled = authored.articles.map(({ fingerprints, ...row }): Article => {
    const imported = importOf.get(row.slug);
    return { ...row, sig: row.sig ?? imported?.sig ?? null, url: row.url ?? imported?.url ?? null, bundled: true };
  });
  const others = [...importOf.values()]
    .filter(({ id }) => !bundled.some(({ slug }) => slug === id))
    .map(({ id, title, release, sig, language, author, url }): Article => {
      const site = url && new URL(url).hostname;
      return { slug: id, title, release, sig, language, author, site, url, listedAt: null, bundled: false };
    });
  const articles = [...bundled, ...others].sort(
    (a, b) => compareVersions(a.release, b.release) || (a.slug < b.slug ? -1 : 1),
  );
  const sections = new Map<string, string>();
  const notes = articles.flatMap((one) =>
    notesOfArticle(one, rowsOf.get(one.slug) ?? [], importOf.get(one.slug), sections),
  );
  return { articles, notes, sections };
}
