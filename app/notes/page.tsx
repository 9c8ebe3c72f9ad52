import type { Metadata } from 'next';
import { pageMetadata } from '@/app/page-metadata';
import { queryIn, type QueryProps } from '@/app/page-request';
import { NotesView } from '@/components/notes/notes-view';
import { PageQuery } from '@/components/ui/page-query';
import { current } from '@/lib/db/current';
import { searchNotes } from '@/lib/db/notes';
import { NOTES_PER_PAGE, readNoteFilters } from '@/lib/search/note-filters';
import { withQuery } from '@/lib/urls';

async function readQuery(props: QueryProps) {
  const query = await queryIn(props);
  const { catalog, snapshot } = await current();
  return readNoteFilters(query, catalog, snapshot.noteFacets);
}

export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  const { filters } = await readQuery(props);
  return pageMetadata({
    title: 'Release notes and articles',
    description:
      'Search the Kubernetes release notes and community articles, in English and Japanese, by text, release, SIG, kind and gate.',
    path: withQuery('/notes', { ...filters, page: filters.page > 1 ? filters.page : null }),
  });
}

export default async function NotesPage(props: QueryProps) {
  const { filters, problems } = await readQuery(props);
  const { noteFacets, noteCount, articles, syncedAt } = (await current()).snapshot;
  const first = { filters, problems, ...(await searchNotes({ ...filters, pageSize: NOTES_PER_PAGE })) };
  return (
    <PageQuery>
      <NotesView {...{ first, noteCount, articles }} facets={noteFacets} synced={syncedAt !== null} />
    </PageQuery>
  );
}
