import { definePage } from '@/app/define-page';
import { ArticleList } from '@/components/notes/article-list';
import { NoteCard } from '@/components/notes/note-card';
import { FilterForm, TextFilter } from '@/components/ui/filter-form';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { Pager } from '@/components/ui/pager';
import { PageHeader, Section } from '@/components/ui/section';
import { anyOr, Select } from '@/components/ui/select';
import { searchNotes } from '@/lib/db/notes';
import { compareVersions } from '@/lib/lifecycle/version';
import { NOTES_PER_PAGE, readNoteFilters } from '@/lib/search/note-filters';
import { kindName } from '@/lib/text/notes';
import { capitalised, counted, sigName } from '@/lib/text/wording';
import { withQuery } from '@/lib/urls';

const { generateMetadata, Page } = definePage({
  async load({ query, catalog, snapshot }) {
    const { filters, problems } = readNoteFilters(query, catalog, snapshot.noteFacets);
    return { filters, problems, ...(await searchNotes({ ...filters, pageSize: NOTES_PER_PAGE })) };
  },
  describe: ({ filters }) => ({
    title: 'Release notes and articles',
    description:
      'Search the Kubernetes release notes and community articles, in English and Japanese, by text, release, SIG, kind and gate.',
    path: withQuery('/notes', { ...filters, page: filters.page > 1 ? filters.page : null }),
  }),
  render({ filters: { page, ...filters }, problems, notes, total, catalog, snapshot }) {
    const { releases, sigs, kinds } = snapshot.noteFacets;
    const filtered = Object.values(filters).some(Boolean);
    return (
      <div className="page">
        <PageHeader
          title="Notes"
          lead={
            filtered
              ? `${counted(total, 'note')} of ${snapshot.noteCount.toLocaleString('en')} ${total === 1 ? 'matches' : 'match'}.`
              : `${counted(total, 'note')}, from the official release notes and ${counted(snapshot.articles.length, 'community article')}.`
          }
        >
          <FilterForm path="/notes" label="Notes" filtered={filtered}>
            <TextFilter name="q" label="Words" placeholder="Words, English or Japanese" defaultValue={filters.q} />
            <Select
              name="release"
              label="Release"
              {...anyOr('Any release', releases.toSorted(compareVersions).reverse(), filters.release)}
            />
            <Select name="sig" label="SIG" {...anyOr('Any SIG', sigs, filters.sig, sigName)} />
            <Select
              name="kind"
              label="Kind"
              {...anyOr('Any kind', kinds, filters.kind, (kind) => capitalised(kindName(kind)))}
            />
            <TextFilter name="gate" label="Gate" placeholder="Gate name" defaultValue={filters.gate} />
          </FilterForm>
          <FilterProblems problems={problems} />
          <Notice>
            {!snapshot.syncedAt && (
              <>
                The official notes’ own words are not loaded, so a search sees only their facts and gates, and the
                articles’ gists. <code>gatewatch sync</code> adds the text.
              </>
            )}
          </Notice>
        </PageHeader>
        <div className="gate-columns">
          <div className="stack note-list">
            {notes.map((note) => (
              <NoteCard key={note.id} note={note} catalog={catalog} words={filters.q?.split(/\s+/)} />
            ))}
            {total === 0 && (
              <p>
                No note matches. Try fewer words, or <a href="/notes">drop the filters</a>.
              </p>
            )}
            <Pager path="/notes" query={filters} page={page} pages={Math.ceil(total / NOTES_PER_PAGE)} />
          </div>
          <Section id="articles" title="Community articles">
            <ArticleList articles={snapshot.articles} />
          </Section>
        </div>
      </div>
    );
  },
});

export { generateMetadata };
export default Page;
