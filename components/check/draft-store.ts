import { attempt } from 'es-toolkit';
import type { Input } from '@/lib/input/model';

export const PASTED = 'pasted';

/** What is being checked: the pasted text first, then any files. */
export interface Job<Options> {
  inputs: Input[];
  options: Options;
}

export interface Place {
  /** The link's position among those of the results, and those of the open folds. */
  link: number;
  unfolded: number[];
  pageScroll: number;
  editorScroll: number;
}

export interface Draft<Options> {
  job: Job<Options>;
  /** The input in the editor. */
  open: string;
  /** The user's own work that an example, a link or a fix took the place of, the latest last. */
  earlier: Job<Options>[];
  /** False while `job` is an example as it came, which need not be kept. */
  own: boolean;
  /** What the last fix did, until the next edit. */
  fixed: string[];
  /** Where the reader was when they followed a link out of the results. */
  place: Place | null;
  /** The address's fragment as it was last followed, so that a reload does not follow it over later edits. */
  fragment: string;
}

/** A tab's draft. Session storage stays in the browser, and goes with the tab. */
export function draftStore<Options>(key: string, options: Options) {
  const empty: Draft<Options> = {
    job: { inputs: [{ file: PASTED, text: '' }], options },
    open: PASTED,
    earlier: [],
    own: false,
    fixed: [],
    place: null,
    fragment: '',
  };
  const listeners = new Set<() => void>();
  let state: { draft: Draft<Options>; saved: boolean } | undefined;

  function get() {
    if (!state) {
      const [, stored] = attempt(() => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Draft<Options> | null);
      state = { draft: { ...empty, ...stored }, saved: true };
    }
    return state;
  }

  function update(change: (draft: Draft<Options>) => Partial<Draft<Options>>) {
    const draft = { ...get().draft, ...change(get().draft) };
    const [failure] = attempt(() => {
      // First, so that a draft past the quota leaves no older one to come back.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(draft));
    });
    state = { draft, saved: !failure };
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  const onServer = { draft: empty, saved: true };
  return { get, getOnServer: () => onServer, update, subscribe };
}

export type DraftStore<Options> = ReturnType<typeof draftStore<Options>>;
