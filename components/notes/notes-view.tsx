'use client';

import { useAnswer } from '@/components/from-data/use-answer';
import { FilterForm, TextFilter } from '@/components/ui/filter-form';
import { Link } from '@/components/ui/link';
import { FilterProblems } from '@/components/ui/notice';
import { Pager } from '@/components/ui/pager';
import { PageHeader, Section } from '@/components/ui/section';
import { anyOr, Select } from '@/components/ui/select';
import type { Article } from '@/lib/lifecycle/model';
import { NOTES_PER_PAGE, type FoundNotes, type NoteFacets } from '@/lib/search/note-filters';
import type { Query } from '@/lib/search/query';
import { queryParts } from '@/lib/search/query-parts';
import { kindName } from '@/lib/text/notes';
import { capitalised, counted, sigName } from '@/lib/text/wording';
import { timelinePath } from '@/lib/timeline/filters';
import { ArticleList } from './article-list';
import { NoteCard } from './note-card';

interface NotesProps {
  first: FoundNotes;
  facets: NoteFacets;
  noteCount: number;
  articles: Article[];
  synced: boolean;
}

const findNotes = async (query: Query) => (await import('@/components/from-data/notes')).findNotes(query);

export function NotesView({ first, facets, noteCount, articles, synced }: NotesProps) {
  const { answer, pending } = useAnswer(first, findNotes);
  const {
    filters: { page, ...filters },
    problems,
    notes,
    total,
  } = answer;
  const lead = Object.values(filters).some(Boolean)
    ? `${counted(total, 'note')} of ${noteCount.toLocaleString('en')} ${total === 1 ? 'matches' : 'match'}.`
    : `${counted(total, 'note')}, from the official release notes and ${counted(articles.length, 'community article')}.`;
  return (
    <div className="page">
      <PageHeader title="Notes" lead={pending ?? lead}>
        <FilterForm path="/notes" label="Notes" values={filters}>
          <TextFilter name="q" label="Words" placeholder="Words, English or Japanese" defaultValue={filters.q} />
          <Select name="release" label="Release" {...anyOr('Any release', facets.releases, filters.release)} />
          <Select name="sig" label="SIG" {...anyOr('Any SIG', facets.sigs, filters.sig, sigName)} />
          <Select
            name="kind"
            label="Kind"
            {...anyOr('Any kind', facets.kinds, filters.kind, (kind) => capitalised(kindName(kind)))}
          />
          <TextFilter name="gate" label="Gate" placeholder="Gate name" defaultValue={filters.gate} />
        </FilterForm>
        <FilterProblems problems={problems} />
        <p className="muted small">
          A note on a gate, or one that requires action, has a model-written gist.{' '}
          {!synced && (
            <>
              The others have no words to search until <code>gatewatch sync</code> adds their text.
            </>
          )}
        </p>
      </PageHeader>
      <div className="gate-columns">
        <div className={pending ? 'stack note-list stale' : 'stack note-list'}>
          {notes.map((note) => (
            <NoteCard
              key={note.id}
              names={note.links.map(({ gate }) => gate)}
              note={note}
              articles={articles}
              words={queryParts(filters.q ?? '')}
            />
          ))}
          {total === 0 && (
            <p>
              No note matches. Try fewer words, or <Link href="/notes">drop the filters</Link>.
            </p>
          )}
          <Pager path="/notes" query={filters} page={page} pages={Math.ceil(total / NOTES_PER_PAGE)} />
        </div>
        <Section id="articles" title="Community articles">
          <ArticleList articles={articles} />
          <p>
            <Link href={timelinePath({ source: ['articles'] })}>Their gates on the timeline</Link>
          </p>
        </Section>
      </div>
    </div>
  );
}
