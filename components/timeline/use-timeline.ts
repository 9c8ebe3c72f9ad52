import { startTransition, useCallback, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { useGateMatches } from '@/components/from-data/use-gate-matches';
import { usePageQuery } from '@/components/ui/page-query';
import { fetchData } from '@/components/ui/site-data';
import { useNarrow } from '@/components/ui/use-narrow';
import { queryOf } from '@/lib/search/query';
import { readFilters, timelinePath, writeFilters, type Filters, type Vocabulary } from '@/lib/timeline/filters';
import type { Timeline } from '@/lib/timeline/lanes';
import { PHONE_COLUMNS, viewOf, type TimelineView } from '@/lib/timeline/view';

export type ChangeFilters = (changes: Partial<Filters>, history?: 'push' | 'replace') => void;

/** What the server sends with the page: enough to draw it before the lanes arrive. */
export interface FirstScreen {
  view: TimelineView;
  vocabulary: Vocabulary;
  /** The address that `view` answers, with its filters read as the browser will read them without the lanes. */
  path: string;
  problems: string[];
}

// Coming back from a gate then finds every row at once, and so its place among them.
let lastLoaded: Timeline | undefined;

function useLanes() {
  const [timeline, setTimeline] = useState(lastLoaded);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    fetchData<Timeline>('timeline').then(
      (loaded) => startTransition(() => setTimeline((lastLoaded = loaded))),
      () => setFailed(true),
    );
  }, []);
  return { timeline, failed: failed && !timeline };
}

/** The URL is the only state. */
export function useTimeline(first: FirstScreen) {
  const [query, changeQuery] = usePageQuery();
  const { timeline, failed: lanesFailed } = useLanes();
  const narrow = useNarrow();

  const vocabulary = timeline ?? first.vocabulary;
  const { filters, problems } = useMemo(() => readFilters(query, vocabulary), [query, vocabulary]);
  const { text, matches, ...search } = useGateMatches(filters.q);
  const known = useMemo(() => ({ filters: { ...filters, q: text }, matches }), [filters, text, matches]);
  // A key shows at once, and the next one does not wait for the rows of the last.
  const drawn = useDeferredValue(known);
  const awaitsIndex = filters.q.trim() !== '' && drawn.filters.q.trim() === '';
  const serverAnswers = timelinePath(readFilters(query, first.vocabulary).filters) === first.path;
  const lanes = awaitsIndex && serverAnswers ? undefined : timeline;
  const view = useMemo(
    () => (lanes ? viewOf(lanes, drawn.filters, drawn.matches, narrow ? PHONE_COLUMNS : undefined) : first.view),
    [lanes, drawn, narrow, first.view],
  );
  const change = useCallback<ChangeFilters>(
    (changes, history) => {
      const now = readFilters(queryOf(new URLSearchParams(location.search)), vocabulary).filters;
      changeQuery(writeFilters({ ...now, ...changes }), history);
    },
    [changeQuery, vocabulary],
  );
  /** Whether `view` is still that of other filters. */
  const stale = (!timeline || awaitsIndex) && !serverAnswers;
  const failed = lanesFailed || search.failed;
  return {
    filters,
    /** The filters that `view` answers, which follow `filters` by a moment. */
    applied: drawn.filters,
    problems: timeline || stale ? problems : first.problems,
    vocabulary,
    timeline,
    view,
    change,
    stale,
    failed,
    busy: !failed && (!timeline || search.pending || drawn !== known),
  };
}
