import { useEffect, useRef, type MouseEvent } from 'react';
import type { Place } from './draft-store';

interface Keeper {
  place: Place | null;
  setPlace: (place: Place | null) => void;
}

const partsOf = (bench: HTMLElement) => ({
  links: [...bench.querySelectorAll('a')],
  folds: [...bench.querySelectorAll('details')],
  editor: bench.querySelector('textarea'),
});

/** The results come from a worker, after the browser has given up restoring the scroll. So Back restores it here. */
export function usePlace({ place, setPlace }: Keeper, busy: boolean) {
  const bench = useRef<HTMLDivElement>(null);
  const leaving = useRef(false);

  useEffect(() => {
    if (!place || busy || leaving.current) return;
    const { links, folds, editor } = partsOf(bench.current!);
    for (const [position, fold] of folds.entries()) fold.open ||= place.unfolded.includes(position);
    // Who has begun to type keeps the focus.
    if (document.activeElement !== editor) {
      links[place.link]?.focus({ preventScroll: true });
      editor?.scrollTo(0, place.editorScroll);
      window.scrollTo({ top: place.pageScroll, behavior: 'instant' });
    }
    setPlace(null);
  }, [place, setPlace, busy]);

  function rememberPlace({ target, ctrlKey, metaKey, shiftKey }: MouseEvent) {
    const link = (target as Element).closest('a');
    if (!link || ctrlKey || metaKey || shiftKey) return;
    const { links, folds, editor } = partsOf(bench.current!);
    leaving.current = true;
    setPlace({
      link: links.indexOf(link),
      unfolded: folds.flatMap((fold, position) => (fold.open ? position : [])),
      pageScroll: window.scrollY,
      editorScroll: editor?.scrollTop ?? 0,
    });
  }

  return { bench, rememberPlace };
}
