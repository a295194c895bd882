/** Stores that last only as long as what holds them, for work that must not be saved. */

import type { Store, Stores } from "./records";

export function inMemory(): Stores {
  const [local, session] = [memoryStore(), memoryStore()];
  return { local: () => local, session: () => session };
}

function memoryStore(): Store {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}
