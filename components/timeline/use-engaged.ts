import { useEffect, useState } from 'react';

const SIGNS_OF_USE = ['pointerdown', 'keydown', 'focusin', 'scroll', 'popstate'];

/** A computer is ready at once. A phone is slower, so it does the page's heavier work only when it is first used. */
export function useEngaged(): boolean {
  const [engaged, setEngaged] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const engage = () => {
      listening.abort();
      setEngaged(true);
    };
    for (const type of SIGNS_OF_USE) addEventListener(type, engage, { signal: listening.signal, passive: true });
    const frame = requestAnimationFrame(() => (matchMedia('(hover: hover)').matches || scrollY > 0) && engage());
    return () => {
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, []);
  return engaged;
}
