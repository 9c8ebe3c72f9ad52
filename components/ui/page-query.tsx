'use client';

import { omit } from 'es-toolkit';
import { useSearchParams } from 'next/navigation';
import { createContext, Suspense, use, useCallback, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { ownEntry } from '@/components/frame/follow-history';
import { queryOf, type Query } from '@/lib/search/query';
import { withQuery, type QueryValues } from '@/lib/urls';

/** Sets some parameters and keeps the others. The address follows without a request to the server. */
type ChangeQuery = (changes: QueryValues, history?: 'push' | 'replace') => void;

const PageQueryContext = createContext<[Query, ChangeQuery] | null>(null);

export const usePageQuery = () => use(PageQueryContext)!;

/** Only this part waits for the browser, so a cached or exported page still has all its content as HTML. */
function FollowAddress({ onChange }: { onChange: (search: string) => void }) {
  const params = useSearchParams();
  // The router's copy lags behind fast typing, and the address does not.
  useLayoutEffect(() => {
    const page = location.pathname;
    const follow = () => location.pathname === page && onChange(location.search);
    follow();
    // After a quick Back, the router may never have seen the query that was left.
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [params, onChange]);
  return null;
}

/** The query that a page's filters read. `initial` is as much of it as the server knew. */
export function PageQuery({ initial = {}, children }: { initial?: Query; children: ReactNode }) {
  const [search, setSearch] = useState(withQuery('', initial));
  const change = useCallback<ChangeQuery>((changes, mode = 'push') => {
    const others = omit(queryOf(new URLSearchParams(location.search)), Object.keys(changes));
    const next = withQuery('', { ...others, ...changes });
    setSearch(next);
    history[`${mode}State`](ownEntry(), '', location.pathname + next);
  }, []);
  const value = useMemo((): [Query, ChangeQuery] => [queryOf(new URLSearchParams(search)), change], [search, change]);
  return (
    <PageQueryContext value={value}>
      {children}
      <Suspense>
        <FollowAddress onChange={setSearch} />
      </Suspense>
    </PageQueryContext>
  );
}
