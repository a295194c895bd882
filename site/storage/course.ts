/** A learner's work in this course. It is stored by the course's id, never by its address. */

import { computed } from "@preact/signals";
import { page } from "../protocol/page";
import { LearnerSchema } from "./format";
import { spareHistory } from "./history";
import { LabStore } from "./lab";
import { Records } from "./records";

const prefix = `steplab:${page.course.id}:`;
const WORK = `${prefix}work:`;
export const THIS_TAB = Math.random().toString(36).slice(2, 10);

const browserStores = { local: () => localStorage, session: () => sessionStorage };
export const records = new Records(browserStores, spareHistory, `${prefix}unsaved`);
export const learner = records.open(`${prefix}learner`, LearnerSchema);

export const isKeeping = computed(
  () => !records.isRefused.value && records.unsavedKeys.value.length === 0,
);

const stores = new Map<string, LabStore>();

export function labStore(id: string): LabStore {
  const outline = page.course.labs.find((lab) => lab.id === id);
  const visit = { records, prefix, tab: THIS_TAB, now: Date.now };
  const store = stores.get(id) ?? new LabStore(visit, id, outline);
  stores.set(id, store);
  return store;
}

/** Every lab with stored work, also one that the course no longer has. */
export function storedLabs(): string[] {
  return records.keysWith(WORK).map((key) => key.slice(WORK.length));
}

let downloaded: string[] | undefined;

/** The learner has a file of all their work as it is now, so the page may close unchallenged. */
export function noteDownload(): void {
  downloaded = records.unsavedKeys.peek();
}

/** Call once, before anything reads the work. */
export function openWork(): void {
  records.together(() => {
    for (const id of storedLabs()) labStore(id).upgrade();
  });
  addEventListener("storage", ({ key }) => records.reload(key));
  addEventListener("pageshow", ({ persisted }) => persisted && records.reload());
  // Firefox keeps no page for Back while it has this listener, so it is there only when needed.
  records.unsavedKeys.subscribe((keys) => {
    if (keys.some((key) => key.startsWith(WORK))) addEventListener("beforeunload", challenge);
    else removeEventListener("beforeunload", challenge);
  });
}

function challenge(event: BeforeUnloadEvent): void {
  if (records.unsavedKeys.peek() === downloaded) return;
  records.together(() => {});
  if (!isKeeping.peek()) event.preventDefault();
}
