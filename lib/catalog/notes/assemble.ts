import type { Article, Note } from '@/lib/lifecycle/model';
import { annotate } from './annotate';
import { assembleArticles } from './articles';
import type { AuthoredNotes } from './authored';
import type { Import } from './imports';
import { indexGates, type LinkSources } from './link/gate-index';
import { linkNotes } from './link/link';
import { notesOf, OFFICIAL } from './listings';
import { mergeNotes } from './official';

interface NoteSources extends LinkSources {
  official: Note[];
  authored: AuthoredNotes;
  imports: Import[];
}

/** The catalog settles which gates a bundled article is about; importing its text adds entries, but no gates. */
function withinBundledGates(entries: Note[], { articleEntries }: AuthoredNotes): Note[] {
  const bundled = new Set(articleEntries.map(({ article }) => article));
  const settled = new Set(
    articleEntries.flatMap(({ article, links }) => links.map(({ gate }) => `${article} ${gate}`)),
  );
  return entries.map((note) =>
    bundled.has(note.article!)
      ? { ...note, links: note.links.filter(({ gate }) => settled.has(`${note.article} ${gate}`)) }
      : note,
  );
}

/** Official notes, then the articles' entries, each with its gist and its links to gates. */
export function assembleNotes(sources: NoteSources): { notes: Note[]; articles: Article[] } {
  const { authored, imports } = sources;
  const index = indexGates(sources);
  const changelogs = imports.flatMap((one) =>
    one.kind === 'changelog' ? one.entries.map((entry) => ({ ...entry, source: one.title })) : [],
  );
  const {
    articles,
    notes: entries,
    sections,
  } = assembleArticles(
    authored,
    imports.filter((one) => one.kind === 'article'),
  );
  const unlisted = authored.unlistedNotes.map((note) => ({
    ...OFFICIAL,
    backports: [],
    text: null,
    textSource: null,
    ...note,
  }));
  const listed = mergeNotes(sources.official, notesOf(changelogs));
  const withdrawn = new Set(listed.flatMap((note) => (note.withdrawn ? note.id : [])));
  const shipped = mergeNotes(unlisted, listed).filter(({ id }) => !withdrawn.has(id));
  // Only bundled entries have links so far, so an imported article never changes an official note.
  const found = linkNotes(shipped, { index, others: entries });
  const official = annotate(found, authored);
  const linked = linkNotes(entries, { index, others: official, sections });
  return { notes: [...official, ...withinBundledGates(linked, authored)], articles };
}
