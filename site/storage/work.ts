/** A learner's work in this course. It is stored by the course's id, never by its address. */

import { page } from "../page/data";
import { HistorySchema, LearnerSchema, type Version, type Work, WorkSchema } from "./format";
import { withVersions } from "./merge";
import { keysWith, stored } from "./shelf";

const PREFIX = `steplab:${page.course.id}:`;
export const THIS_TAB = Math.random().toString(36).slice(2, 10);

export const learner = stored(`${PREFIX}learner`, LearnerSchema);

export class LabStore {
  readonly work;
  readonly history;

  constructor(id: string) {
    this.work = stored(`${PREFIX}work:${id}`, WorkSchema);
    this.history = stored(`${PREFIX}history:${id}`, HistorySchema);
  }

  change(fields: (work: Work) => Partial<Work>): void {
    this.work.update((work) => ({ ...work, ...fields(work) }));
    askToPersist();
  }

  /** A draft that another page wrote goes into the history before it is written over. */
  saveDraft(code: string, starter: string): void {
    this.change(({ draft }) => {
      if (draft && draft.tab !== THIS_TAB && draft.code !== code) {
        this.remember({ code: draft.code, at: draft.at, reason: "other-tab" });
      }
      // The time is that of the last real change, since it decides which copy an import keeps.
      const at = draft?.code === code ? draft.at : Date.now();
      return { draft: { code, at, starter, tab: THIS_TAB } };
    });
  }

  remember(...versions: Version[]): void {
    this.history.update((history) => ({
      ...history,
      versions: withVersions(history.versions, versions),
    }));
  }
}

const stores = new Map<string, LabStore>();

export function labStore(id: string): LabStore {
  const store = stores.get(id) ?? new LabStore(id);
  stores.set(id, store);
  return store;
}

/** Every lab with stored work, also one that the course no longer has. */
export function storedLabs(): string[] {
  return keysWith(`${PREFIX}work:`).map((key) => key.slice(`${PREFIX}work:`.length));
}

let asked = false;

/** Without this, a browser that is short of space may clear the site's data. */
function askToPersist(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
