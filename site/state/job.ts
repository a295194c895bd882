/** What one editor has running, and what that has printed. */

import { batch, signal } from "@preact/signals";
import { t } from "../messages";
import type { JobEvent, Problem, Program, RunJob, Workspace } from "../protocol/worker";
import type { Python } from "./python";
import { Transcript } from "./transcript";

/** Whether this browser can pause a program at `input()`. If not, answers are typed beforehand. */
export const CAN_PAUSE = "Suspending" in WebAssembly;
const DOUBLE_PRESS_MS = 400;
const TO_THE_END = /\b(stdin|EOFError|fileinput)\b/;

export const asksForInput = (code: string): boolean => /\binput\s*\(|\bstdin\b/.test(code);

export type Activity = "run" | "check" | "step";
type WrittenEvent = Extract<JobEvent, { type: "written" }>;

export class Job {
  readonly transcript = new Transcript();
  readonly activity = signal<Activity | null>(null);
  /** The answers for `input()`, where the browser cannot pause. */
  readonly typed = signal("");
  /** Whether the program that is running may be waiting for its input to end. */
  readonly readsToTheEnd = signal(false);
  private latest?: { control: AbortController; code: string; at: number };
  private ended = Promise.resolve();

  constructor(readonly python: Python) {}

  /** Stops what is running, and then does `work`. A press that would change nothing is ignored. */
  start(
    activity: Activity,
    code: string,
    work: (control: AbortController) => Promise<void>,
  ): Promise<void> {
    if (this.repeats(activity, code)) return this.ended;
    this.stop();
    const mine = { control: new AbortController(), code, at: performance.now() };
    this.latest = mine;
    this.activity.value = activity;
    const end = () => {
      if (this.latest === mine) this.activity.value = null;
    };
    const begin = () => (mine.control.signal.aborted ? undefined : work(mine.control));
    this.ended = this.ended.then(begin, begin).finally(end);
    return this.ended;
  }

  stop(): void {
    this.latest?.control.abort();
  }

  /** Whether something else has been started since the work that was given `control`. */
  hasReplaced(control: AbortController): boolean {
    return control.signal.aborted && this.latest?.control !== control;
  }

  /** For `work` to call. Gives undefined if the program was stopped or Python did not load. */
  async run(
    program: Program & Pick<RunJob, "steps" | "stepPicture">,
    workspace: Workspace,
    control: AbortController,
    alsoListen?: (event: JobEvent) => void,
  ): Promise<{ problem: Problem | null; written: WrittenEvent[] } | undefined> {
    const { python, transcript } = this;
    transcript.clear();
    this.readsToTheEnd.value = Object.values(program.files).some((code) => TO_THE_END.test(code));
    const job = {
      kind: "run",
      ...program,
      // A run that starts again to load a package must draw the same random numbers.
      seed: Math.ceil(Math.random() * Number.MAX_SAFE_INTEGER),
      typed: CAN_PAUSE ? undefined : this.typed.value,
    } as const;
    const written: WrittenEvent[] = [];
    let wasCut = false;
    const listen = (event: JobEvent) => {
      wasCut ||= event.type === "steps" && !!event.chunk.limit;
      if (event.type === "written") written.push(event);
      transcript.receive(event);
      alsoListen?.(event);
    };
    const outcome = await python.foreground(control, () =>
      python.runtime.perform(job, workspace, listen, control.signal),
    );
    return batch(() => {
      if (outcome?.type === "lost") listen({ type: "problem", problem: outcome.problem });
      if (outcome?.type === "stopped") transcript.write("note", t("Stopped."));
      if (wasCut) transcript.write("note", t("The program was ended at the recording's limit."));
      transcript.finish();
      if (!outcome || outcome.type === "stopped") return undefined;
      const entries = transcript.entries.value;
      if (!entries.length)
        transcript.write("note", t("The program finished, and printed nothing."));
      transcript.finish();
      return { problem: entries.find((e) => e.kind === "problem")?.problem ?? null, written };
    });
  }

  private repeats(activity: Activity, code: string): boolean {
    const { latest, python } = this;
    if (!latest || latest.control.signal.aborted) return false;
    if (activity !== this.activity.value || code !== latest.code) return false;
    const hasJustBegun = performance.now() - latest.at < DOUBLE_PRESS_MS;
    return activity !== "run" || hasJustBegun || python.state.value === "loading";
  }
}
