/** A learner's work in one course. It is stored by the course's id, never by its address. */

import { computed, signal } from "@preact/signals";
import type { CourseData, ExerciseOutline } from "../protocol/page";
import { LearnerSchema } from "./format";
import { spareHistory } from "./history";
import { LabStore } from "./lab";
import { Records, type Stores } from "./records";

const BROWSER: Stores = { local: () => localStorage, session: () => sessionStorage };

export class CourseStore {
  readonly tab = Math.random().toString(36).slice(2, 10);
  readonly records;
  readonly learner;
  readonly exercises: ExerciseOutline[];
  /** Of the course's labs and exercises. */
  readonly ids: string[];
  /** Counts the imports, so that an open exercise can take up what one brought. */
  readonly imports = signal(0);
  /** Of the key of each of its records. */
  readonly prefix: string;
  private readonly stores = new Map<string, LabStore>();
  private downloaded?: string[];

  /** `account` stands for the learner whom an LMS has named. Each one has a store of their own. */
  constructor(
    readonly course: CourseData,
    stores = BROWSER,
    readonly account?: string,
  ) {
    this.prefix = `steplab:${course.id}${account ? `@${account}` : ""}:`;
    this.records = new Records(stores, spareHistory, `${this.prefix}unsaved`);
    this.learner = this.records.open(`${this.prefix}learner`, LearnerSchema);
    this.exercises = course.labs.flatMap((lab) => lab.exercises);
    this.ids = [...new Set([...course.labs, ...this.exercises].map(({ id }) => id))];
    this.records.together(() => {
      for (const id of this.storedIds()) this.of(id).upgrade();
    });
  }

  readonly isKeeping = computed(
    () => !this.records.isRefused.value && this.records.unsavedKeys.value.length === 0,
  );

  /** A lab's answers and its own exercise share the lab's id. */
  of(id: string): LabStore {
    let store = this.stores.get(id);
    if (!store) {
      const { records, prefix, tab } = this;
      const { answerKey } = this.course.labs.find((lab) => lab.id === id) ?? {};
      const present = { ...this.exercises.find((exercise) => exercise.id === id), answerKey };
      store = new LabStore({ records, prefix, tab, now: Date.now }, id, present);
      this.stores.set(id, store);
    }
    return store;
  }

  titleOf(id: string): string {
    return [...this.course.labs, ...this.exercises].find((each) => each.id === id)?.title ?? id;
  }

  /** Of everything with stored work, also what the course no longer has. */
  storedIds(): string[] {
    const start = `${this.prefix}work:`;
    return this.records.keysWith(start).map((key) => key.slice(start.length));
  }

  /** The learner has a file of all their work as it is now, so the page may close unchallenged. */
  noteDownload(): void {
    this.downloaded = this.records.unsavedKeys.peek();
  }

  /** Follows what other tabs write, and warns before unsaved work is left. */
  watchWindow(): void {
    const { records } = this;
    const challenge = (event: BeforeUnloadEvent) => {
      if (records.unsavedKeys.peek() === this.downloaded) return;
      records.together(() => {});
      if (!this.isKeeping.peek()) event.preventDefault();
    };
    addEventListener("storage", ({ key }) => records.reload(key));
    addEventListener("pageshow", ({ persisted }) => persisted && records.reload());
    // Firefox keeps no page for Back while it has this listener, so it is there only when needed.
    records.unsavedKeys.subscribe((keys) => {
      const hasWork = keys.some((key) => key.startsWith(`${this.prefix}work:`));
      if (hasWork) addEventListener("beforeunload", challenge);
      else removeEventListener("beforeunload", challenge);
    });
  }
}
