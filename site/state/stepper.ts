/** Records one editor's program or one of its cases, and keeps the step that is being shown. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { JobEvent, Problem, Program, Result, StepJob, Workspace } from "../protocol/worker";
import type { Job } from "./job";
import { toLine } from "./stepsMoves";
import { Trace } from "./stepsTrace";

const BREAKPOINT = /^[^#\n]*\b(breakpoint|set_trace)\s*\(/m;

export interface Recording {
  trace: Trace;
  /** The code that was recorded. */
  listing: string;
  /** Whether it is of one case of a Check. */
  isCase?: boolean;
  /** How that case fared. */
  result?: Result;
  problem?: Problem;
  wasStopped?: boolean;
  /** Whether it opened by itself, and so must not take the focus. */
  isUnasked?: boolean;
  /** Records the same thing, with the code as it is now. */
  again(): void;
}

type Subject = Pick<Recording, "listing" | "isCase" | "again">;

export class Stepper {
  readonly recording = signal<Recording | null>(null);
  readonly at = signal(0);
  /** Why the last move led nowhere. */
  readonly unreachedLine = signal<number | null>(null);

  constructor(
    private readonly job: Job,
    private readonly listing: ReadonlySignal<string>,
    private readonly workspace: Workspace,
    private readonly stepPicture?: string,
  ) {}

  readonly isStale = computed(
    () => !!this.recording.value && this.recording.value.listing !== this.listing.value,
  );

  /** The step to mark in the editor. There is none once the code has changed. */
  readonly step = computed(() => {
    const step = this.recording.value?.trace.steps[this.at.value];
    const isEndOfFile = step?.kind === "return" && !step.call.name;
    return this.isStale.value || isEndOfFile ? undefined : step;
  });

  /** A Run, for a job's `work` to call. It opens if `isWanted`, or else at a `breakpoint()`. */
  async run(program: Program, control: AbortController, subject: Subject, isWanted: boolean) {
    const mayStop = Object.values(program.files).some((code) => BREAKPOINT.test(code));
    if (!isWanted && !mayStop) return this.job.run(program, this.workspace, control);
    const recording: Recording = { ...subject, trace: new Trace() };
    const { stepPicture } = this;
    const job = { ...program, steps: isWanted ? "all" : "breakpoint", stepPicture } as const;
    const ended = await this.job.run(job, this.workspace, control, (e) => receive(recording, e));
    const { steps, breakpoints } = recording.trace;
    if (steps.length && (isWanted || breakpoints.length)) {
      this.open({ ...recording, wasStopped: !ended }, control, isWanted ? 0 : breakpoints[0]);
    }
    return ended;
  }

  /** One case of a Check, for a job's `work` to call. */
  async recordCase(job: StepJob, control: AbortController, subject: Subject): Promise<void> {
    const { python } = this.job;
    const recording: Recording = { ...subject, trace: new Trace() };
    const listen = (event: JobEvent) => receive(recording, event);
    const request = { ...job, stepPicture: this.stepPicture };
    const outcome = await python.foreground(control, () =>
      python.runtime.perform(request, this.workspace, listen, control.signal),
    );
    if (outcome?.type === "lost") recording.problem = outcome.problem;
    const wasStopped = outcome?.type === "stopped";
    if (outcome && (!wasStopped || recording.trace.steps.length)) {
      this.open({ ...recording, wasStopped }, control);
    }
  }

  /** A Run that gives way to anything that the learner starts. */
  async prepare(program: Program, subject: Subject): Promise<void> {
    const [{ python }, control] = [this.job, new AbortController()];
    const recording: Recording = { ...subject, trace: new Trace(), isUnasked: true };
    const job = { kind: "run", ...program, seed: 0, typed: "", steps: "all" } as const;
    const outcome = await python.background(control, () =>
      python.runtime.perform(job, this.workspace, (e) => receive(recording, e), control.signal),
    );
    const isReady = outcome?.type === "done" && recording.trace.steps.length > 0;
    if (isReady && !this.job.activity.value && !this.recording.value) this.open(recording, control);
  }

  moveTo(index: number | undefined): void {
    const last = this.recording.value?.trace.last ?? 0;
    if (index === undefined) return;
    batch(() => {
      this.at.value = Math.max(0, Math.min(index, last));
      this.unreachedLine.value = null;
    });
  }

  moveToLine(file: string, line: number): void {
    const trace = this.recording.value?.trace;
    if (!trace?.steps.length || this.isStale.value) return;
    const found = toLine(trace, this.at.value, file, line);
    if (found === undefined) this.unreachedLine.value = line;
    this.moveTo(found);
  }

  close(): void {
    this.recording.value = null;
  }

  private open(recording: Recording, control: AbortController, at = 0): void {
    if (this.job.hasReplaced(control)) return;
    if (!recording.trace.limit) recording.trace.dropUnwinding();
    batch(() => {
      this.recording.value = recording;
      this.moveTo(at);
    });
  }
}

function receive(recording: Recording, event: JobEvent): void {
  if (event.type === "restart" || (event.type === "steps" && event.chunk.first)) {
    // An error in the top-level code, before a case, is not how that case ended.
    Object.assign(recording, { trace: new Trace(), problem: undefined, result: undefined });
  }
  if (event.type === "steps") recording.trace.add(event.chunk);
  else if (event.type === "result") recording.result = event.result;
  else if (event.type === "problem") recording.problem = event.problem;
}
