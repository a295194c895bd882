/** What the last Check of an exercise found, and the hints that have been asked for. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { CriterionData, ExerciseData } from "../protocol/page";
import type { JobEvent } from "../protocol/worker";
import type { Report } from "../runtime/check";
import { gradeOf } from "../scoring/score";
import type { SavedResult, Work } from "../storage/format";
import type { LabStore } from "../storage/lab";

type Check = NonNullable<Work["check"]>;

export class Results {
  /** Whether a time limit ran out in this Check, which is now on its second try. */
  readonly isRetrying = signal(false);
  /** The last Check of this version of the exercise that came to its end. */
  private readonly finished = signal<Check | undefined>(undefined);
  private readonly arriving = signal<Check | undefined>(undefined);

  constructor(
    private readonly data: Pick<ExerciseData, "version" | "criteria">,
    private readonly store: LabStore,
    private readonly listing: ReadonlySignal<string>,
  ) {
    this.takeUpStored();
  }

  /** During a Check, its results arrive here one by one. */
  readonly shown = computed(() => this.arriving.value ?? this.finished.value);
  readonly isStale = computed(
    () => !!this.shown.value && this.shown.value.code !== this.listing.value,
  );
  readonly grade = computed(
    () => this.shown.value && gradeOf(this.shown.value, this.data.criteria),
  );

  /** The first criterion that failed: the one to work on. */
  readonly failure = computed(() => {
    const result = this.shown.value?.results.find(({ status }) => /failed|broken/.test(status));
    const criterion = this.data.criteria.find(({ id }) => id === result?.id);
    return result && criterion ? { result, criterion } : undefined;
  });

  /** Of any version of the exercise. */
  readonly passedVersion = computed(() => this.store.work.current.value.pass?.version);

  of(id: string): SavedResult | undefined {
    return this.shown.value?.results.find((result) => result.id === id);
  }

  begin(code: string): void {
    const { version } = this.data;
    this.arriving.value = { code, at: Date.now(), version, results: [], problem: null };
  }

  receive(event: JobEvent): void {
    const now = this.arriving.value;
    if (!now) return;
    if (event.type === "again") {
      this.arriving.value = { ...now, results: [], problem: null };
      this.isRetrying.value = true;
    } else if (event.type === "result") {
      this.arriving.value = { ...now, results: [...now.results, event.result] };
    } else if (event.type === "problem") {
      this.arriving.value = { ...now, problem: event.problem };
    }
  }

  /** A Check that did not reach its end says nothing of the code, so the one before it stands. */
  end(report: Report | undefined): void {
    const check = this.arriving.value;
    if (check && report && !report.stopped) {
      this.finished.value = { ...check, results: report.results, problem: report.problem };
      this.store.saveCheck(this.finished.value, report);
    }
    this.arriving.value = undefined;
    this.isRetrying.value = false;
  }

  hintsSeen({ id, hints }: CriterionData): number {
    return Math.min(this.store.work.current.value.hints[id] ?? 0, hints.length);
  }

  showHint(criterion: CriterionData): void {
    const seen = Math.min(this.hintsSeen(criterion) + 1, criterion.hints.length);
    this.store.saveHintsSeen(criterion.id, seen);
  }

  takeUpStored(): void {
    const { check } = this.store.work.current.peek();
    this.finished.value = check?.version === this.data.version ? check : undefined;
  }
}
