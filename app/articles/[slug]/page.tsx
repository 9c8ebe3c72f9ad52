import { partition, uniqBy } from 'es-toolkit';
import type { Metadata } from 'next';
import { pageMetadata } from '@/app/page-metadata';
import { named, whenStatic } from '@/app/page-request';
import { LinkedGates } from '@/components/notes/linked-gates';
import { NoteCard } from '@/components/notes/note-card';
import { CopyButton } from '@/components/ui/copy-button';
import { Facts } from '@/components/ui/facts';
import { OutsideLink, ReleaseLink } from '@/components/ui/links';
import { Section } from '@/components/ui/section';
import { requireArticle } from '@/lib/queries/missing';
import { textCredit } from '@/lib/text/notes';
import { counted, sigName } from '@/lib/text/wording';
import { articlePath } from '@/lib/urls';

const LANGUAGES = { en: 'An English', ja: 'A Japanese' };

interface Props {
  params: Promise<{ slug: string }>;
}

export const generateStaticParams = () => whenStatic(({ catalog }) => catalog.articles.map(({ slug }) => ({ slug })));

const load = (slug: string) =>
  named(slug, (text, { catalog }) => {
    const article = requireArticle(catalog, text);
    const entries = catalog.notes
      .filter((note) => note.article === article.slug)
      .sort((a, b) => a.position! - b.position!);
    const links = uniqBy(
      entries.flatMap((entry) => entry.links).sort((a, b) => Number(b.made) - Number(a.made)),
      ({ gate }) => gate,
    );
    const lead = `${LANGUAGES[article.language]} article on Kubernetes ${article.release} that touches ${counted(links.length, 'gate')}.`;
    return { article, entries, links, lead, catalog };
  });

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { article, lead } = await load((await params).slug);
  return pageMetadata({ title: article.title, description: lead, path: articlePath(article.slug) });
}

export default async function ArticlePage({ params }: Props) {
  const { article, entries, links, lead, catalog } = await load((await params).slug);
  const { author, site, url, listedAt, release, sig } = article;
  const credit = entries.map(textCredit).find(Boolean);
  const [relevant, others] = partition(entries, (entry) => entry.links.length > 0 || entry.gist !== null);
  const cards = (notes: typeof entries) => (
    <div className="stack note-list">
      {notes.map((entry) => (
        <NoteCard key={entry.id} note={entry} within="article" />
      ))}
    </div>
  );
  return (
    <div className="page narrow">
      <header className="stack">
        <h1 lang={article.bundled ? undefined : article.language}>{article.title}</h1>
        <p className="lead">{lead}</p>
        <p>
          <CopyButton label="Copy link" link={articlePath(article.slug)} />
        </p>
      </header>
      <Facts
        facts={{
          Author: author ?? 'Not known',
          Site: site,
          Original: url ? (
            <OutsideLink url={url}>{url}</OutsideLink>
          ) : (
            <p>
              Its address is not known.
              {listedAt && (
                <>
                  {' '}
                  It is listed at <OutsideLink url={listedAt}>{listedAt}</OutsideLink>.
                </>
              )}
            </p>
          ),
          Release: <ReleaseLink version={release} catalog={catalog} />,
          SIG: sig && sigName(sig),
        }}
      />
      <Section
        title="Entries on gates and lifecycles"
        count={relevant.length}
        intro={
          credit ? (
            `${credit}.${article.bundled ? ' The gists are model-written.' : ''}`
          ) : (
            <>
              The title and the gists are our own, model-written. <code>gatewatch import</code> adds the original text
              from your copy.
            </>
          )
        }
      >
        {cards(relevant)}
      </Section>
      {links.length > 0 && (
        <Section title="Its gates" count={links.length}>
          <LinkedGates links={links} release={release} catalog={catalog} />
        </Section>
      )}
      {others.length > 0 && (
        <Section title="Other entries" count={others.length}>
          {cards(others)}
        </Section>
      )}
    </div>
  );
}
