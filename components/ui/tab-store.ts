import { attempt } from 'es-toolkit';
import { useSyncExternalStore } from 'react';

/** A value that outlasts its page and a reload, in this tab. Where storage is refused, it lasts until a reload. */
export function tabStore<Value>(name: string, initial: Value) {
  const key = `gatewatch:${name}`;
  const listeners = new Set<() => void>();
  let value: Value | undefined;

  const get = (): Value => (value ??= attempt(() => JSON.parse(sessionStorage.getItem(key)!) as Value)[1] ?? initial);
  function set(next: Value) {
    value = next;
    attempt(() => sessionStorage.setItem(key, JSON.stringify(next)));
    for (const listener of listeners) listener();
  }
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  const useValue = () => useSyncExternalStore(subscribe, get, () => initial);
  return { get, set, useValue };
}
