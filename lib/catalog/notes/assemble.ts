import type { Article, Note } from '@/lib/lifecycle/model';
import { assembleArticles } from './articles';
import type { AuthoredNotes } from './authored';
import type { Import } from './imports';
import { indexGates, type LinkSources } from './link/gate-index';
import { linkNotes } from './link/link';
import { notesOf } from './listings';
import { mergeNotes } from './official';

export interface NoteSources extends LinkSources {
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

function withGists(official: Note[], { gists }: AuthoredNotes): Note[] {
  const gistOf = new Map(gists.map(({ note, gist }) => [note, gist]));
  return official.map((note) => ({ ...note, gist: gistOf.get(note.id) ?? null }));
}

/** Official notes, then the articles' entries, each with its gist and its links to gates. */
export function assembleNotes(sources: NoteSources): { notes: Note[]; articles: Article[] } {
  const { authored, imports } = sources;
  const index = indexGates(sources);
  const changelogs = imports.flatMap((one) =>
    one.kind === 'changelog' ? one.entries.map((entry) => ({ ...entry, source: one.fileName })) : [],
  );
  const {
    articles,
    notes: entries,
    sections,
  } = assembleArticles(
    authored,
    imports.filter((one) => one.kind === 'article'),
  );
  // Only bundled entries have links so far, so an imported article never changes an official note.
  const official = linkNotes(mergeNotes(sources.official, notesOf(changelogs)), { index, others: entries });
  const linked = linkNotes(entries, { index, others: official, sections });
  return { notes: [...withGists(official, authored), ...withinBundledGates(linked, authored)], articles };
}
