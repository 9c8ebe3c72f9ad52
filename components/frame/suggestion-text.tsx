import type { Suggestion } from '@/lib/search/search-index';

export const SuggestionText = ({ suggestion: { kind, label, detail } }: { suggestion: Suggestion }) => (
  <>
    <span className="tag">{kind}</span>
    <span>{label}</span>
    <span className="push muted small">{detail}</span>
  </>
);
