import { parseAsNativeArrayOf, parseAsString, throttle, useQueryStates } from 'nuqs';
import { startTransition, useCallback, useEffect, useMemo, useState } from 'react';
import { FILTER_NAMES, readFilters, writeFilters, type Filters, type Vocabulary } from '@/lib/timeline/filters';
import type { Timeline } from '@/lib/timeline/lanes';
import { viewOf, type TimelineView } from '@/lib/timeline/view';
import { useEngaged } from './use-engaged';

// The values stay as written: `readFilters` judges them, so that a wrong one gets a notice.
const PARSERS = Object.fromEntries(FILTER_NAMES.map((name) => [name, parseAsNativeArrayOf(parseAsString)]));

// A new address sets the browser to work, on its history and on the icon, so it waits until the rows are on screen.
const HOLD_URL = throttle(Infinity);
const URL_DELAY_MS = 20;

export type ChangeFilters = (changes: Partial<Filters>, history?: 'push' | 'replace') => void;

/** The URL is the only state. The server's first screen stands in until every lane has arrived. */
export function useTimeline(firstScreen: TimelineView, firstVocabulary: Vocabulary) {
  const [query, setQuery] = useQueryStates(PARSERS);
  const [timeline, setTimeline] = useState<Timeline>();
  const [failed, setFailed] = useState(false);

  const engaged = useEngaged();

  useEffect(() => {
    if (!engaged) return;
    fetch('/data/timeline')
      .then((response) => (response.ok ? response.json() : Promise.reject(new Error(response.statusText))))
      .then(
        (loaded) => startTransition(() => setTimeline(loaded)),
        () => setFailed(true),
      );
  }, [engaged]);

  const vocabulary = timeline ?? firstVocabulary;
  // One change arrives twice, from the control and then from the URL, as different objects.
  const written = JSON.stringify(query);
  const { filters, problems } = useMemo(() => readFilters(JSON.parse(written), vocabulary), [written, vocabulary]);
  const view = useMemo(() => (timeline ? viewOf(timeline, filters) : firstScreen), [timeline, filters, firstScreen]);

  const change = useCallback<ChangeFilters>(
    (changes, history = 'push') => {
      void setQuery(
        (old) => {
          const next = writeFilters({ ...readFilters(old, vocabulary).filters, ...changes });
          return Object.fromEntries(
            Object.entries(next).map(([name, value]) => [name, value === null ? null : [value]]),
          );
        },
        { history, limitUrlUpdates: HOLD_URL },
      );
      requestAnimationFrame(() => setTimeout(() => void setQuery((held) => held), URL_DELAY_MS));
    },
    [setQuery, vocabulary],
  );

  return useMemo(
    () => ({ filters, problems, vocabulary, view, change, engaged, failed, complete: timeline !== undefined }),
    [filters, problems, vocabulary, view, change, engaged, failed, timeline],
  );
}

export type TimelineState = ReturnType<typeof useTimeline>;
