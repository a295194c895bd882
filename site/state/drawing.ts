/** A lesson's picture of the learner's code: drawn again after a run, or when a control moves. */

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { type Control, ControlSchema } from "../figures";
import type { PictureData } from "../protocol/page";
import type { JobEvent, Problem } from "../protocol/worker";
import type { Exercise } from "./exercise";
import { Transcript, validFigures } from "./transcript";

const validControls = (controls: unknown[]): Control[] =>
  controls.filter((control) => v.is(ControlSchema, control)).slice(0, 12);

export class Drawing {
  readonly figures;
  readonly controls;
  readonly problem;
  readonly values = signal<Record<string, number | string>>({});
  readonly busy = signal(false);
  /** Whether the last drawing failed, so that some figures are from the one before. */
  readonly isPartlyOld = signal(false);
  /** The code that was drawn last. The build drew the starter. */
  private readonly listing;
  private isWanted = false;

  constructor(
    private readonly data: PictureData,
    private readonly exercise: Exercise,
  ) {
    this.figures = signal(validFigures(data.figures));
    this.controls = signal(validControls(data.controls ?? []));
    this.problem = signal<Problem | null>(data.problem ?? null);
    this.listing = signal(exercise.code.starter);
  }

  readonly isStale = computed(() => this.listing.value !== this.exercise.code.listing.value);

  set(label: string, value: number | string): void {
    this.values.value = { ...this.values.value, [label]: value };
    this.draw();
  }

  /** Requests that come while one is being drawn are answered together, by one more. */
  async draw(): Promise<void> {
    this.isWanted = true;
    if (this.busy.peek()) return;
    this.busy.value = true;
    while (this.isWanted) {
      this.isWanted = false;
      await this.drawOnce();
    }
    this.busy.value = false;
  }

  private async drawOnce(): Promise<void> {
    const { python, code, data } = this.exercise;
    const [listing, program, before] = [
      code.listing.peek(),
      code.program.peek(),
      this.figures.peek(),
    ];
    const { timeLimit } = data.spec;
    const [drawing, values] = [this.data.drawing ?? "", this.values.peek()];
    const job = { kind: "picture", ...program, drawing, values, timeLimit } as const;
    const transcript = new Transcript();
    const drawn = () =>
      transcript.entries.peek().flatMap((e) => (e.kind === "figure" ? [e.figure] : []));
    // A picture that takes a while grows as it is drawn.
    const unsubscribe = transcript.entries.subscribe(() => {
      if (drawn().length) this.figures.value = drawn();
    });
    let controls: unknown[] = [];
    const listen = (event: JobEvent) => {
      if (event.type === "restart") controls = [];
      if (event.type === "control") controls.push(event.control);
      transcript.receive(event);
    };
    const control = new AbortController();
    const outcome = await python.background(control, () =>
      python.runtime.perform(job, data.workspace, listen, control.signal),
    );
    batch(() => {
      transcript.finish();
      unsubscribe();
      if (!outcome || outcome.type === "stopped") return;
      const reported = transcript.entries.peek().find((entry) => entry.kind === "problem")?.problem;
      this.problem.value = outcome.type === "lost" ? outcome.problem : (reported ?? null);
      // A grid stays, so that after an error on one cell another can be clicked.
      const kept = this.problem.value ? before.slice(drawn().length) : [];
      this.figures.value = [...drawn(), ...kept];
      this.isPartlyOld.value = kept.length > 0;
      this.listing.value = listing;
      if (!this.problem.value) this.controls.value = validControls(controls);
    });
  }
}
