/**
 * Records in `localStorage`. It is the one store that writes before a keystroke's handler returns,
 * so a tab that closes at once loses nothing. A record that it refuses is held by the tab, and is
 * tried again at each change.
 */

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";

export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export interface Stores {
  /** In a cross-site frame, even naming a store can throw. */
  local(): Store;
  /** It has room of its own, and carries unsaved records to the tab's next page. */
  session(): Store;
}

/** The records that may give up part of themselves to make room. */
export interface Spare {
  has(key: string): boolean;
  /** A shorter text for the record, or nothing if it has no more to give. */
  shrink(text: string): string | undefined;
}

export interface Stored<T> {
  readonly current: ReadonlySignal<T>;
  /** Changes the record as it is stored now, which another tab may have written. */
  update(change: (stored: T) => T): void;
}

interface Options<T> {
  /** The key of a record that must be saved first, since it takes what this one lets go of. */
  after?: string;
  /** Joins unsaved changes with what another tab has stored since. By default they replace it. */
  join?(mine: T, theirs: T): T;
}

/** `base` is what was in storage when `text` was made from it. */
const UnsavedSchema = v.object({ text: v.string(), base: v.nullable(v.string()) });
type Unsaved = v.InferOutput<typeof UnsavedSchema>;
const HeldSchema = v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), UnsavedSchema])));

const UNREAD = ":unread:";

export class Records {
  readonly unsavedKeys = signal<string[]>([]);
  readonly isRefused = signal(false);
  /** Whether a spare record has given something up on this page. */
  readonly madeRoom = signal(false);
  private readonly unsaved = new Map<string, Unsaved>();
  private readonly opened = new Map<
    string,
    { text: Signal<string | null>; after?: string; catchUp(): void }
  >();
  private depth = 0;

  constructor(
    private readonly stores: Stores,
    private readonly spare: Spare,
    private readonly sessionKey: string,
  ) {
    this.takeOverUnsaved();
  }

  open<S extends v.GenericSchema<unknown, { format: 1 }>>(
    key: string,
    schema: S,
    { after, join = (mine) => mine }: Options<v.InferOutput<S>> = {},
  ): Stored<v.InferOutput<S>> {
    const parse = (text: string | null) =>
      v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text ?? '{"format":1}');
    const read = (text: string | null, willReplace = false): v.InferOutput<S> => {
      const parsed = parse(text);
      if (parsed.success) return parsed.output;
      // A record that is damaged, or from a later release, is put aside rather than overwritten.
      if (willReplace) this.hold(`${key}${UNREAD}${Date.now()}`, text ?? "");
      return v.parse(schema, { format: 1 });
    };
    const catchUp = () => {
      const mine = this.unsaved.get(key);
      const theirs = mine ? this.stored(key) : null;
      if (!mine || theirs === mine.base) return;
      this.hold(key, JSON.stringify(join(read(mine.text), read(theirs, true))));
    };
    const text = signal(this.text(key));
    this.opened.set(key, { text, after, catchUp });
    return {
      current: computed(() => read(text.value)),
      update: (change) =>
        this.together(() => {
          catchUp();
          this.hold(key, JSON.stringify(change(read(this.text(key), true))));
        }),
    };
  }

  /** Makes the changes, and then saves whatever is unsaved. */
  together<T>(changes: () => T): T {
    return batch(() => {
      this.depth++;
      try {
        const result = changes();
        if (this.depth === 1) this.save();
        return result;
      } finally {
        this.depth--;
      }
    });
  }

  /** Reads again what another page may have written: one record, or all. */
  reload(key: string | null = null): void {
    this.together(() => {
      if (key === null) this.takeOverUnsaved();
      for (const each of key === null ? this.opened.keys() : [key]) this.show(each);
    });
  }

  keysWith(prefix: string): string[] {
    const keys = new Set([...this.unsaved.keys(), ...this.storedKeys()]);
    return [...keys].filter((key) => key.startsWith(prefix) && !key.includes(UNREAD));
  }

  /** Whether a record could grow by this much, if need be at the cost of spare ones. */
  hasRoomFor(characters: number): boolean {
    const probe = `${this.sessionKey}:probe`;
    const fits = this.put(probe, " ".repeat(characters));
    if (fits) this.local((store) => store.removeItem(probe));
    return fits || !!this.nextToShrink();
  }

  private text(key: string): string | null {
    return this.unsaved.get(key)?.text ?? this.stored(key);
  }

  private show(key: string): void {
    const record = this.opened.get(key);
    if (record) record.text.value = this.text(key);
  }

  private hold(key: string, text: string): void {
    this.unsaved.set(key, { text, base: this.stored(key) });
    this.show(key);
  }

  private save(): void {
    for (const key of [...this.unsaved.keys()]) this.opened.get(key)?.catchUp();
    const tried = new Set<string>();
    const saveOne = (key: string): boolean => {
      const record = this.unsaved.get(key);
      if (!record || tried.has(key)) return !record;
      tried.add(key);
      const after = this.opened.get(key)?.after;
      const first = [...this.unsaved.keys()].filter(
        (other) => other === after || other.startsWith(key + UNREAD),
      );
      const isJoined = this.opened.has(key) || record.base === this.stored(key);
      return isJoined && first.every(saveOne) && this.write(key, record.text);
    };
    for (const key of [...this.unsaved.keys()]) saveOne(key);
    if (this.unsaved.size || this.unsavedKeys.peek().length) this.handOnUnsaved();
  }

  /** Spare records give way, but only if that makes room enough. */
  private write(key: string, wanted: string): boolean {
    const before = new Map<string, string>();
    let text = wanted;
    while (!this.put(key, text)) {
      const next = this.nextToShrink([key, text]);
      if (next?.key === key) text = next.shorter;
      else if (next && this.put(next.key, next.shorter)) {
        if (!before.has(next.key)) before.set(next.key, next.text);
      } else {
        for (const [other, whole] of before) this.put(other, whole);
        return false;
      }
    }
    this.unsaved.delete(key);
    for (const changed of [key, ...before.keys()]) this.show(changed);
    if (before.size || text !== wanted) this.madeRoom.value = true;
    return true;
  }

  /** The longest spare record that has something to give. `writing` is about to be stored. */
  private nextToShrink(writing?: [string, string]) {
    const spares = this.storedKeys().filter((key) => this.spare.has(key));
    const texts = new Map(spares.map((key) => [key, this.stored(key) ?? ""]));
    if (writing && this.spare.has(writing[0])) texts.set(...writing);
    for (const [key, text] of [...texts].sort((a, b) => b[1].length - a[1].length)) {
      const shorter = this.spare.shrink(text);
      if (shorter !== undefined) return { key, text, shorter };
    }
    return undefined;
  }

  private handOnUnsaved(): void {
    this.unsavedKeys.value = [...this.unsaved.keys()];
    try {
      const session = this.stores.session();
      session.removeItem(this.sessionKey);
      if (this.unsaved.size) session.setItem(this.sessionKey, JSON.stringify([...this.unsaved]));
    } catch {} // They last as long as the page does, and the learner is warned either way.
  }

  private takeOverUnsaved(): void {
    try {
      const held = v.parse(HeldSchema, this.stores.session().getItem(this.sessionKey) ?? "[]");
      for (const [key, record] of held) this.unsaved.set(key, record);
    } catch {} // There is then nothing to take over.
    this.unsavedKeys.value = [...this.unsaved.keys()];
  }

  private stored(key: string): string | null {
    return this.local((store) => store.getItem(key)) ?? null;
  }

  private storedKeys(): string[] {
    const list = (store: Store) => Array.from({ length: store.length }, (_, n) => store.key(n));
    return this.local(list)?.filter((key) => key !== null) ?? [];
  }

  private put(key: string, text: string): boolean {
    try {
      this.stores.local().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  private local<T>(use: (store: Store) => T): T | undefined {
    try {
      return use(this.stores.local());
    } catch {
      this.isRefused.value = true;
      return undefined;
    }
  }
}
