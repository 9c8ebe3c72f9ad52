import { union, xor } from 'es-toolkit';
import { useCallback, useEffect } from 'react';
import { tabStore } from '@/components/ui/tab-store';

/** `joined` is the set in the address that `names` has taken in, so that a tick taken off stays off. */
const picks = tabStore('picks', { names: [] as string[], joined: '' });

const setPicked = (names: string[]) => picks.set({ ...picks.get(), names });

/** The ticked rows. They last through filters and visits, and a set that the address names joins them. */
export function usePicked(chosen: string[] | null) {
  useEffect(() => {
    const { names, joined } = picks.get();
    if (chosen && String(chosen) !== joined) picks.set({ names: union(names, chosen), joined: String(chosen) });
  }, [chosen]);
  const toggle = useCallback((name: string) => setPicked(xor(picks.get().names, [name])), []);
  return { picked: picks.useValue().names, toggle, clear: () => setPicked([]) };
}
