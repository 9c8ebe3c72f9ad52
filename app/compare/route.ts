import { route } from '@/lib/api/route';
import { queryReader } from '@/lib/search/query';
import { comparePath, withQuery } from '@/lib/urls';

/** Where the comparison's form is sent. Without a choice it compares the two newest releases. */
export const GET = route(({ query, catalog }) => {
  const { text } = queryReader(query);
  const end = (name: string, back: number) =>
    encodeURIComponent(text(name).trim() || catalog.releases.at(back)!.version);
  const location = withQuery(comparePath(end('from', -2), end('to', -1)), { sig: text('sig') });
  return new Response(null, { status: 307, headers: { Location: location } });
});
