import { Link } from '@/components/ui/link';
import type { Article } from '@/lib/lifecycle/model';
import { articlePath } from '@/lib/urls';

export const ArticleList = ({ articles }: { articles: Article[] }) => (
  <ul className="stack plain-list">
    {articles.map(({ slug, title, author, site, language, bundled }) => (
      <li key={slug}>
        <Link href={articlePath(slug)} lang={bundled ? undefined : language}>
          {title}
        </Link>{' '}
        <span className="muted small">
          {[author && `by ${author}`, site && `on ${site}`, !bundled && 'imported'].filter(Boolean).join(' ')}
        </span>
      </li>
    ))}
  </ul>
);
