import { breakable } from '@/components/ui/breakable';
import type { Suggestion } from '@/lib/search/search-index';

/** In characters. */
const LABEL_ON_A_PHONE = 40;

export const SuggestionText = ({ suggestion: { kind, label, detail } }: { suggestion: Suggestion }) => (
  <>
    <span className="tag">{kind}</span>
    <span>{breakable(label, LABEL_ON_A_PHONE)}</span>
    <span className="push muted small">{detail}</span>
  </>
);
