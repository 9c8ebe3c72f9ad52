import { useSyncExternalStore } from 'react';

const subscribe = () => () => {};

/** A field whose value React holds is disabled until then: React would silently undo what was entered before. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
