import type { Metadata } from 'next';
import { pageMetadata } from '@/app/page-metadata';
import { queryIn, type QueryProps } from '@/app/page-request';
import { NotesView } from '@/components/notes/notes-view';
import { PageQuery } from '@/components/ui/page-query';
import { current, withCurrent } from '@/lib/db/current';
import { searchNotes } from '@/lib/db/notes';
import { NOTES_PER_PAGE, readNoteFilters } from '@/lib/search/note-filters';
import { withQuery } from '@/lib/urls';

export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  const query = await queryIn(props);
  const { catalog, snapshot } = await current();
  const { filters } = readNoteFilters(query, catalog, snapshot.noteFacets);
  return pageMetadata({
    title: 'Release notes and articles',
    description:
      'Search the Kubernetes release notes and community articles, in English and Japanese, by text, release, SIG, kind and gate.',
    path: withQuery('/notes', { ...filters, page: filters.page > 1 ? filters.page : null }),
  });
}

export default async function NotesPage(props: QueryProps) {
  const query = await queryIn(props);
  const { snapshot, first } = await withCurrent(async ({ catalog, snapshot }) => {
    const { filters, problems } = readNoteFilters(query, catalog, snapshot.noteFacets);
    const found = await searchNotes({ ...filters, pageSize: NOTES_PER_PAGE });
    return { snapshot, first: { filters, problems, ...found } };
  });
  const { noteFacets, noteCount, articles, syncedAt } = snapshot;
  return (
    <PageQuery>
      <NotesView {...{ first, noteCount, articles }} facets={noteFacets} synced={syncedAt !== null} />
    </PageQuery>
  );
}
