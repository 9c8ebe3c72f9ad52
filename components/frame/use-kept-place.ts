import { useEffect } from 'react';
import { tabStore } from '@/components/ui/tab-store';
import { isReturning } from './follow-history';

interface Place {
  address: string;
  scroll: number;
  /** The link that had the focus, which it is of those that lead to the same, and its height in the window. */
  link?: { href: string; index: number; top: number };
}

const MOST_PLACES = 30;
const places = tabStore<Place[]>('places', []);

const addressNow = () => location.pathname + location.search;
const linksTo = (href: string) => [...document.querySelectorAll<HTMLElement>(`main a[href="${CSS.escape(href)}"]`)];

function remember(focused: EventTarget | null) {
  const element = focused instanceof Element ? focused.closest<HTMLElement>('main a[href]') : null;
  const href = element?.getAttribute('href');
  const link =
    element && href
      ? { href, index: linksTo(href).indexOf(element), top: element.getBoundingClientRect().top }
      : undefined;
  const others = places.get().filter(({ address }) => address !== addressNow());
  places.set([{ address: addressNow(), scroll: scrollY, link }, ...others].slice(0, MOST_PLACES));
}

/** The place to return to, if this is a return. */
const keptPlace = (): Place | undefined =>
  isReturning() ? places.get().find(({ address }) => address === addressNow()) : undefined;

/** Returns what stops it. A list that draws only the rows in view has the link some time after the scroll. */
function goBackTo({ scroll, link }: Place) {
  const linkNow = () => link && linksTo(link.href)[link.index];
  function restore() {
    if (scroll !== scrollY) scrollTo(0, scroll);
    // The text may have been laid out in another font, or at another width.
    const drift = link ? (linkNow()?.getBoundingClientRect().top ?? link.top) - link.top : 0;
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
  }
  restore();
  // The browser goes to the address's fragment after `popstate`, in which the page was drawn.
  const frame = location.hash ? requestAnimationFrame(restore) : 0;
  const watching = new MutationObserver(focus);
  function focus() {
    const element = linkNow();
    if (!link || !isReturning()) watching.disconnect();
    else if (element !== document.activeElement) element?.focus({ preventScroll: true });
  }
  watching.observe(document.querySelector('main')!, { subtree: true, childList: true });
  focus();
  return () => {
    watching.disconnect();
    cancelAnimationFrame(frame);
  };
}

/**
 * Keeps the scroll and the focus for Back, Forward and a reload, on a page whose content comes after the browser has
 * given up doing so. `shown` is that content, and is falsy while it is on its way.
 */
export function useKeptPlace(shown: unknown) {
  useEffect(() => {
    if (!shown) return;
    const [address, place, listening] = [addressNow(), keptPlace(), new AbortController()];
    const stop = place && goBackTo(place);
    let clicked: EventTarget | null = null;
    function keep({ type, target }: Event) {
      // A click does not focus a link in every browser.
      if (type === 'click') clicked = target;
      // Until the reader does something, the place that they returned to is still theirs.
      if (address !== addressNow() || (type !== 'click' && keptPlace())) return;
      remember(document.activeElement === document.body ? clicked : document.activeElement);
    }
    for (const type of ['click', 'scrollend', 'pagehide'])
      addEventListener(type, keep, { capture: true, signal: listening.signal });
    return () => {
      stop?.();
      listening.abort();
    };
  }, [shown]);
}
