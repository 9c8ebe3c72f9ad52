import { pageMetadata } from '@/app/page-metadata';
import { ArticleList } from '@/components/notes/article-list';
import { Link } from '@/components/ui/link';
import { PageHeader } from '@/components/ui/section';
import { current } from '@/lib/db/current';
import { counted } from '@/lib/text/wording';
import { timelinePath } from '@/lib/timeline/filters';

export const generateMetadata = () =>
  pageMetadata({
    title: 'Community articles',
    description: 'Articles on Kubernetes releases, with the feature gates that each is about.',
    path: '/articles',
  });

export default async function ArticlesPage() {
  const { articles } = (await current()).catalog;
  return (
    <div className="page narrow">
      <PageHeader
        title="Community articles"
        lead={`${counted(articles.length, 'article')} on Kubernetes releases, with the gates that each is about.`}
      />
      <ArticleList articles={articles.toReversed()} />
      <p>
        <Link href={timelinePath({ source: ['articles'] })}>Their gates on the timeline</Link>
      </p>
    </div>
  );
}
