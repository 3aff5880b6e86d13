import { useSyncExternalStore } from 'react';

export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  use(): Value;
}

/** A value that outlives the pages that show it. */
export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  const get = (): Value => current;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    get,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use: function useStore() {
      return useSyncExternalStore(subscribe, get);
    },
  };
}
