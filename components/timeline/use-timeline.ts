import { parseAsNativeArrayOf, parseAsString, useQueryStates } from 'nuqs';
import { useEffect, useMemo, useState } from 'react';
import {
  FILTER_NAMES,
  readFilters,
  writeFilters,
  type Filters,
  type Vocabulary,
} from '@/lib/lifecycle/timeline/filters';
import type { Timeline } from '@/lib/lifecycle/timeline/lanes';
import { viewOf, type TimelineView } from '@/lib/lifecycle/timeline/view';

// The values stay as written: `readFilters` judges them, so that a wrong one gets a notice.
const PARSERS = Object.fromEntries(FILTER_NAMES.map((name) => [name, parseAsNativeArrayOf(parseAsString)]));

export type ChangeFilters = (changes: Partial<Filters>) => void;

/** The URL is the only state. The server's first screen stands in until every lane has arrived. */
export function useTimeline(firstScreen: TimelineView, firstVocabulary: Vocabulary) {
  const [query, setQuery] = useQueryStates(PARSERS);
  const [timeline, setTimeline] = useState<Timeline>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    fetch('/data/timeline')
      .then((response) => (response.ok ? response.json() : Promise.reject(new Error(response.statusText))))
      .then(setTimeline, () => setFailed(true));
  }, []);

  const vocabulary = timeline ?? firstVocabulary;
  const { filters, problems } = useMemo(() => readFilters(query, vocabulary), [query, vocabulary]);
  const view = useMemo(() => (timeline ? viewOf(timeline, filters) : firstScreen), [timeline, filters, firstScreen]);

  const change: ChangeFilters = (changes) => {
    const written = Object.entries(writeFilters({ ...filters, ...changes }));
    // One search is one step back, however many keys it took.
    const stillTyping = Object.keys(changes).join() === 'q' && filters.q !== '' && changes.q !== '';
    void setQuery(Object.fromEntries(written.map(([name, value]) => [name, value === null ? null : [value]])), {
      history: stillTyping ? 'replace' : 'push',
    });
  };

  return { filters, problems, vocabulary, view, change, failed, complete: timeline !== undefined };
}
