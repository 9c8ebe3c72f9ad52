'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useAnswer } from '@/components/from-data/use-answer';
import { Link } from '@/components/ui/link';
import { usePageQuery } from '@/components/ui/page-query';
import { PageHeader } from '@/components/ui/section';
import type { Suggested } from '@/lib/search/searcher';
import { bestPage, findSuggestions } from './find-suggestions';
import { SuggestionText } from './suggestion-text';

function describe({ text, suggestions }: Suggested): string {
  if (suggestions.length === 0)
    return 'Ask a question in the box above, paste an error, or name a gate, field, flag, SIG, release, pull request or KEP.';
  return suggestions.length > 1
    ? `These match “${text}”.`
    : `Nothing found for “${text}”. Try fewer or other words, or search the release notes.`;
}

export function SearchResults({ first }: { first: Suggested }) {
  const router = useRouter();
  const [{ go }] = usePageQuery();
  const { answer, pending } = useAnswer(first, findSuggestions);
  // A server has redirected before it comes to this.
  const destination = String(go) === 'first' && !pending && bestPage(answer);
  useEffect(() => void (destination && router.replace(destination)), [destination, router]);
  return (
    <div className="page narrow">
      <PageHeader title="Search" lead={pending ?? describe(answer)} />
      <ul className="plain-list">
        {answer.suggestions.map((suggestion) => (
          <li key={suggestion.href + suggestion.detail}>
            <Link className="menu-item suggestion" href={suggestion.href}>
              <SuggestionText suggestion={suggestion} />
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
