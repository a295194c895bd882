/** One exercise on the page: its parts, and Run and Check, which join them. */

import { batch, computed, signal, untracked } from "@preact/signals";
import type { ExerciseData } from "../protocol/page";
import type { JobEvent, Problem } from "../protocol/worker";
import { check } from "../runtime/check";
import type { CourseStore } from "../storage/course";
import { MAX_CODE_BYTES } from "../storage/limits";
import { persistQuietly } from "../storage/persistence";
import type { Assets } from "./assets";
import { Code } from "./code";
import { Explainer } from "./explainer";
import { Job } from "./job";
import type { Python } from "./python";
import { Results } from "./results";
import { Tabs } from "./tabs";

export type Part = "output" | "criteria" | "tutor";

export class Exercise {
  readonly store;
  readonly code;
  readonly tabs;
  readonly results;
  readonly job;
  readonly explainer;
  /** What to bring into view: a new object each time. */
  readonly attention = signal<{ on: Part } | null>(null);
  /** Counts the Runs and Checks that came to their end. */
  readonly tries = signal(0);
  /** Whether the last thing that was started is a Check that was stopped. */
  readonly wasStopped = signal(false);

  constructor(
    readonly data: ExerciseData,
    readonly python: Python,
    readonly saved: CourseStore,
    readonly assets: Assets,
  ) {
    this.store = saved.of(data.id);
    this.code = new Code(data, this.store);
    this.tabs = new Tabs(data, this.code, assets);
    this.results = new Results(data, this.store, this.code.listing);
    this.job = new Job(python);
    this.explainer = new Explainer(data, python);
    saved.imports.subscribe(() =>
      untracked(() => {
        this.code.takeUpStored();
        this.results.takeUpStored();
      }),
    );
  }

  readonly state = computed(() => (this.job.activity.value ? "running" : this.python.state.value));

  get isGraded(): boolean {
    return this.data.criteria.length > 0;
  }

  get hasSeveralFiles(): boolean {
    return Object.keys(this.data.starter).length > 1;
  }

  run(): Promise<void> {
    const [listing, program] = [this.code.listing.value, this.code.program.value];
    return this.job.start("run", listing, async (control) => {
      this.begin("output");
      const ended = await this.job.run(program, this.data.workspace, control);
      batch(() => {
        if (control.signal.aborted || ended) this.tabs.setWritten(ended?.written ?? []);
        if (ended) this.conclude(ended.problem, listing);
      });
    });
  }

  async check(): Promise<void> {
    if (!this.isGraded) return this.run();
    const { code, data, job, python, results } = this;
    if (code.bytesOverLimit()) {
      const text = `Code over ${MAX_CODE_BYTES / 1000} kB is not graded. Shorten it, and check again.`;
      code.notice.value = { text };
      return;
    }
    const [listing, program] = [code.listing.value, code.program.value];
    const request = {
      kind: "check",
      ...program,
      spec: data.spec,
      seed: 0,
      secondTry: true,
    } as const;
    const listen = (event: JobEvent) => {
      job.transcript.receive(event);
      results.receive(event);
    };
    return job.start("check", listing, async (control) => {
      this.begin("criteria");
      results.begin(listing);
      job.transcript.clear();
      const report = await python.foreground(control, () =>
        check(python.runtime, request, data.criteria, data.workspace, listen, control.signal),
      );
      batch(() => {
        if (report?.stopped) job.transcript.write("note", "Stopped.");
        job.transcript.finish();
        results.end(report);
        this.wasStopped.value = !!report?.stopped;
        if (!report || report.stopped) return;
        const { problem } = report;
        this.conclude(problem?.line ? problem : results.failure.value?.result, listing);
        this.attention.value = { on: "criteria" };
        persistQuietly();
        this.explainer.follow(program, report);
      });
    });
  }

  private begin(on: Part): void {
    batch(() => {
      this.attention.value = { on };
      this.wasStopped.value = false;
      this.tabs.showFault(null, "");
    });
  }

  private conclude(
    fault: Pick<Problem, "file" | "line"> | null | undefined,
    listing: string,
  ): void {
    this.tabs.showFault(fault?.line ? { file: fault.file, line: fault.line } : null, listing);
    this.tries.value++;
  }
}
