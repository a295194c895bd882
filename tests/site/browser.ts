/** Browsers, as far as saved work can tell: a store with a quota, a clock, and tabs. */

import type { Work } from "../../site/storage/format";
import { spareHistory } from "../../site/storage/history";
import { LabStore } from "../../site/storage/lab";
import { Records, type Store } from "../../site/storage/records";
import { starterId } from "../../site/storage/starter";

export const STARTER = "def double(n):\n    return n\n";
export const STARTER_ID = starterId(STARTER);
export const DAY = 86_400_000;

export class FakeStore implements Store {
  readonly items = new Map<string, string>();

  constructor(public quota = Number.POSITIVE_INFINITY) {}

  get length() {
    return this.items.size;
  }

  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  removeItem(key: string) {
    this.items.delete(key);
  }

  /** As in a browser, a record may shrink even when the store is over its quota. */
  setItem(key: string, text: string) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.quota) throw new Error("QuotaExceededError");
    this.items.set(key, text);
  }
}

let ticks = 1_800_000_000_000;

export class Browser {
  readonly local = new FakeStore();

  /** `offset` is how far out the clock is. */
  constructor(public offset = 0) {}

  open(lab = {}, session = new FakeStore(), course = "c") {
    return new Tab(this, session, lab, course);
  }
}

/** A lab's page. It makes the calls that the workbench and the answer box make. */
export class Tab {
  readonly records;
  readonly store;
  code;
  answer;

  constructor(
    readonly browser: Browser,
    readonly session: FakeStore,
    lab: object,
    course: string,
  ) {
    const prefix = `steplab:${course}:`;
    const stores = { local: () => browser.local, session: () => session };
    this.records = new Records(stores, spareHistory, `${prefix}unsaved`);
    const visit = {
      records: this.records,
      prefix,
      tab: String(ticks++),
      now: () => ticks++ + browser.offset,
    };
    this.store = new LabStore(visit, "double", { version: "v1", ...lab });
    this.records.together(() => this.store.upgrade());
    this.code = this.store.draft?.code ?? STARTER;
    this.answer = this.work.written.why?.text ?? "";
  }

  get work(): Work {
    return this.store.work.current.value;
  }

  get versions() {
    return this.store.history.current.value.versions;
  }

  get history() {
    return this.versions.map(({ code }) => code);
  }

  get isKeeping() {
    return this.records.unsavedKeys.value.length === 0;
  }

  /** Everything that the learner could look up on this page. */
  get texts() {
    const { draft, written, otherAnswers } = this.work;
    return [draft?.code, ...this.history, written.why?.text, ...(otherAnswers.why ?? [])];
  }

  type(code: string) {
    this.store.saveDraft(code, STARTER_ID, this.code);
    this.code = code;
  }

  write(text: string) {
    this.store.saveAnswer("why", text, this.answer);
    this.answer = text;
  }

  replace(code: string) {
    this.store.putAside(this.code, STARTER_ID);
    this.type(code);
  }

  check(score: number, met = score === 100 ? 1 : 0) {
    const result = { id: "doubles", status: met ? "passed" : "failed", line: null };
    const results = [{ ...result, message: "", mistake: null, advice: "", printed: "" }];
    const checked = { code: this.code, version: "v1", results, problem: null };
    this.store.saveCheck(checked as never, {
      passed: score === 100,
      score,
      met,
      earned: met,
      possible: 1,
    });
  }

  export() {
    return structuredClone({ work: this.work, versions: this.versions });
  }

  import({ work, versions }: ReturnType<Tab["export"]>) {
    const differences = this.store.takeIn(work, versions);
    this.refresh();
    return differences;
  }

  refresh() {
    this.code = this.store.draft?.code ?? STARTER;
    this.answer = this.work.written.why?.text ?? "";
  }
}
