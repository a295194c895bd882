/**
 * Records in `localStorage`. It is the one store that writes before a keystroke's handler returns,
 * so a tab that closes at once loses nothing. Where it is refused or full, records stay in memory.
 */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";

/** The text of each record that could not be written. */
const unsaved = signal<ReadonlyMap<string, string>>(new Map());
const refused = signal(false);
const reloads = new Map<string, () => void>();

export const isKeeping = computed(() => !refused.value && unsaved.value.size === 0);

export interface Stored<T> {
  readonly current: ReadonlySignal<T>;
  /** Changes the record as it is stored now, which another tab may have written. */
  update(change: (stored: T) => T): void;
}

export function stored<S extends v.GenericSchema<unknown, { format: 1 }>>(
  key: string,
  schema: S,
): Stored<v.InferOutput<S>> {
  const parse = (text: string | null) =>
    v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text ?? '{"format":1}');
  const read = (text = readText(key)): v.InferOutput<S> => {
    const parsed = parse(text);
    return parsed.success ? parsed.output : v.parse(schema, { format: 1 });
  };
  const current = signal(read());
  reloads.set(key, () => (current.value = read()));
  return {
    current,
    update(change) {
      const text = readText(key);
      // A record that is damaged, or from a later release, is put aside rather than overwritten.
      const safe = parse(text).success || write(`${key}:unread:${Date.now()}`, text ?? "");
      current.value = change(read(text));
      write(key, JSON.stringify(current.value), safe);
    },
  };
}

export function keysWith(prefix: string): string[] {
  const keys = new Set([...unsaved.value.keys(), ...(attempt(Object.keys) ?? [])]);
  return [...keys].filter((key) => key.startsWith(prefix) && !key.includes(":unread:"));
}

function readText(key: string): string | null {
  return unsaved.peek().get(key) ?? attempt((storage) => storage.getItem(key)) ?? null;
}

function write(key: string, text: string, allowed = true): boolean {
  const pending = new Map(unsaved.peek());
  pending.set(key, text);
  if (allowed) {
    try {
      localStorage.setItem(key, text);
      pending.delete(key);
    } catch {}
  }
  if (pending.size || unsaved.peek().size) unsaved.value = pending;
  return !pending.has(key);
}

/** In a cross-site frame, even naming `localStorage` can throw. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    refused.value = true;
    return undefined;
  }
}

addEventListener("storage", (event) => reloads.get(event.key ?? "")?.());
addEventListener("pageshow", (event) => {
  if (event.persisted) for (const reload of reloads.values()) reload();
});
