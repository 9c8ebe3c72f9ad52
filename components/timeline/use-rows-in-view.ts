import { observeWindowOffset, useWindowVirtualizer } from '@tanstack/react-virtual';
import { startTransition, useEffect, useRef, useState } from 'react';
import { FIRST_SCREEN_ROWS } from '@/lib/timeline/view';

/** Which rows to draw. The style sheet owns their height and places them, so the server needs neither. */
export function useRowsInView(count: number) {
  const body = useRef<HTMLTableSectionElement>(null);
  const [layout, setLayout] = useState<{ top: number; rowHeight: number }>();
  const [scrolling, setScrolling] = useState(false);

  const virtualizer = useWindowVirtualizer({
    count,
    estimateSize: () => layout?.rowHeight ?? 1,
    scrollMargin: layout?.top,
    // At rest, only what Tab needs: a filter change redraws every row, in sight or not.
    overscan: scrolling ? 6 : 2,
    onChange: ({ isScrolling }) => setScrolling(isScrolling),
    enabled: layout !== undefined,
    useFlushSync: false,
    // On starting, it would scroll to where it last saw the page, and so stop a swipe that is under way.
    scrollToFn: () => {},
    observeElementOffset(instance, report) {
      const stop = observeWindowOffset(instance, report);
      // The page may have moved between the first render and now.
      report(window.scrollY, false);
      return stop;
    },
  });

  useEffect(() => {
    const observer = new ResizeObserver(() => {
      const element = body.current;
      if (!element) return;
      const top = Math.round(element.getBoundingClientRect().top + window.scrollY);
      const rowHeight = Number.parseFloat(getComputedStyle(element).getPropertyValue('--row'));
      startTransition(() =>
        setLayout((old) => (old?.top === top && old.rowHeight === rowHeight ? old : { top, rowHeight })),
      );
    });
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (layout?.rowHeight) virtualizer.measure();
  }, [virtualizer, layout?.rowHeight]);

  const items = virtualizer.getVirtualItems();
  return { body, start: items[0]?.index ?? 0, end: (items.at(-1)?.index ?? FIRST_SCREEN_ROWS - 1) + 1 };
}
