import { withQuery, type QueryValues } from '@/lib/urls';
import { Link } from './link';

export function Pager({ path, query, page, pages }: { path: string; query: QueryValues; page: number; pages: number }) {
  const link = (to: number, rel: string, label: string) => (
    <Link className="button" rel={rel} href={withQuery(path, { ...query, page: to > 1 ? to : null })}>
      {label}
    </Link>
  );
  return (
    (pages > 1 || page > 1) && (
      <nav className="row" aria-label="Pages">
        {page > 1 && link(Math.min(page - 1, pages), 'prev', '← Previous')}
        <span className="muted">{page > pages ? `There is no page ${page}.` : `Page ${page} of ${pages}`}</span>
        {page < pages && link(page + 1, 'next', 'Next →')}
      </nav>
    )
  );
}
