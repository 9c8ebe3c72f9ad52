import { redirect } from 'next/navigation';
import { definePage } from '@/app/define-page';
import { SuggestionText } from '@/components/frame/suggestion-text';
import { PageHeader } from '@/components/ui/section';
import { search } from '@/lib/api/search';
import { withQuery } from '@/lib/urls';

const { generateMetadata, Page } = definePage({
  async load({ catalog, query }) {
    const found = await search(catalog, query);
    const best = found.suggestions[0];
    // A redirect never leaves the site.
    if (query.go === 'first' && best?.href.startsWith('/') && best.kind !== 'Search') redirect(best.href);
    return found;
  },
  describe: ({ text }) => ({
    title: 'Search',
    description: 'Find a Kubernetes feature gate, a SIG, a release, a pull request or a KEP.',
    path: withQuery('/search', { q: text }),
  }),
  render: ({ text, suggestions }) => (
    <div className="page narrow">
      <PageHeader
        title="Search"
        lead={
          suggestions.length === 0
            ? 'Type a gate, an alias, a SIG, a release, a pull request’s number or a KEP’s into the box above.'
            : `${suggestions.length > 1 ? 'These match' : 'No gate, SIG, release, pull request or KEP matches'} “${text}”.`
        }
      />
      <ul className="plain-list">
        {suggestions.map((suggestion) => (
          <li key={suggestion.href}>
            <a className="menu-item suggestion" href={suggestion.href}>
              <SuggestionText suggestion={suggestion} />
            </a>
          </li>
        ))}
      </ul>
    </div>
  ),
});

export { generateMetadata };
export default Page;
