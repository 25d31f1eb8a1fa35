// A value outside React that components can follow.

import { useSyncExternalStore } from "react";

/**
 * Make a value with `get` and `set`, and a hook, `use`, that redraws a component when it changes.
 */
export function createStore<T>(value: T) {
  const listeners = new Set<() => void>();
  const get = () => value;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function set(next: T) {
    value = next;
    for (const listener of listeners) listener();
  }

  return { get, set, use: () => useSyncExternalStore(subscribe, get) };
}
