import { queryReader, type Query } from '@/lib/search/query';
import { comparePath, withQuery } from '@/lib/urls';

/** Where the comparison's form leads. Without a choice it compares the two newest releases. */
export function chosenComparison(query: Query, [previous, newest]: string[]): string {
  const { text } = queryReader(query);
  const end = (name: string, otherwise = '') => encodeURIComponent(text(name).trim() || otherwise);
  return withQuery(comparePath(end('from', previous), end('to', newest)), { sig: text('sig') });
}
