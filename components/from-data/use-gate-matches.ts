import { useEffect, useState } from 'react';
import type { GateMatches } from '@/lib/search/gate-matches';

interface Matched {
  /** The text that `matches` answers. It trails the one asked for while the index loads. */
  text: string;
  matches: GateMatches;
}

const UNFILTERED: Matched = { text: '', matches: null };

// Coming back from a gate then finds its rows at once.
let lastMatched = UNFILTERED;

/** The gates that a text finds. The index and its code are fetched at the first text that is not empty. */
export function useGateMatches(text: string): Matched & { pending: boolean; failed: boolean } {
  const [matched, setMatched] = useState(lastMatched.text === text ? lastMatched : UNFILTERED);
  const [failedText, setFailedText] = useState<string>();
  const empty = text.trim() === '';

  useEffect(() => {
    if (empty) return;
    let wanted = true;
    import('./search')
      .then(({ gatesMatching }) => gatesMatching({ q: text }))
      .then(
        (matches) => wanted && setMatched((lastMatched = { text, matches })),
        () => wanted && setFailedText(text),
      );
    return () => void (wanted = false);
  }, [text, empty]);

  const shown = empty ? { text, matches: null } : matched;
  const pending = shown.text !== text;
  return { ...shown, pending, failed: pending && failedText === text };
}
