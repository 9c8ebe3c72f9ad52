import { attempt } from 'es-toolkit';
import { useSyncExternalStore } from 'react';
import { PLATFORMS, type Platform } from '@/lib/lifecycle/platform';

function subscribe(onChange: () => void) {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

/** A choice that stays in the browser, so a link shows everyone the same. */
function remembered(key: string) {
  // Where the browser refuses storage, the choice lasts for the visit.
  let unsaved = '';
  return {
    read: (): string => attempt(() => localStorage.getItem(key))[1] ?? unsaved,
    choose(value: string): void {
      if (attempt(() => localStorage.setItem(key, value))[0]) unsaved = value;
      // The browser tells only the other tabs.
      dispatchEvent(new StorageEvent('storage'));
    },
  };
}

const version = remembered('gatewatch:version');
const platform = remembered('gatewatch:platform');

export const chooseVersion = version.choose;
export const choosePlatform = platform.choose;

/** The release that the visitor runs, or nothing. */
export const useMyVersion = (): string => useSyncExternalStore(subscribe, version.read, () => '');

/** The platform that the visitor runs it on; null for upstream's. */
export function useMyPlatform(): Platform | null {
  const name = useSyncExternalStore(subscribe, platform.read, () => '');
  return PLATFORMS.find((one) => one === name) ?? null;
}
