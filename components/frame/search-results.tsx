'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useAnswer } from '@/components/from-data/use-answer';
import { Link } from '@/components/ui/link';
import { usePageQuery } from '@/components/ui/page-query';
import { PageHeader } from '@/components/ui/section';
import { bestPage, findSuggestions, type Suggested } from './find-suggestions';
import { SuggestionText } from './suggestion-text';

function describe({ text, suggestions }: Suggested): string {
  if (suggestions.length === 0)
    return 'Type a gate, a field, a SIG, a release, a pull request’s number or a KEP’s into the box above, or paste an error.';
  return `${suggestions.length > 1 ? 'These match' : 'No gate, field, SIG, release, pull request or KEP matches'} “${text}”.`;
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
          <li key={suggestion.href}>
            <Link className="menu-item suggestion" href={suggestion.href}>
              <SuggestionText suggestion={suggestion} />
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
