/** A lesson's picture of the learner's code: drawn again after a run, or when a control moves. */

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { type Control, ControlSchema } from "../figures";
import type { PictureData } from "../protocol/page";
import type { JobEvent, Problem } from "../protocol/worker";
import type { Session } from "./exercise";
import { Transcript, validFigures } from "./transcript";

const validControls = (controls: unknown[]): Control[] =>
  controls.filter((control) => v.is(ControlSchema, control)).slice(0, 12);

export class Drawing {
  readonly figures;
  readonly controls;
  readonly problem;
  readonly values = signal<Record<string, number | string>>({});
  readonly busy = signal(false);
  private wanted: string | undefined;

  constructor(
    private readonly data: PictureData,
    private readonly session: Session,
  ) {
    this.figures = signal(validFigures(data.figures));
    this.controls = signal(validControls(data.controls ?? []));
    this.problem = signal<Problem | null>(data.problem ?? null);
  }

  set(label: string, value: number | string): void {
    this.values.value = { ...this.values.value, [label]: value };
    this.draw(this.session.code.value);
  }

  /** Requests that come while one is being drawn are answered together, by one more. */
  async draw(code: string): Promise<void> {
    this.wanted = code;
    if (this.busy.peek()) return;
    this.busy.value = true;
    while (this.wanted !== undefined) {
      const next = this.wanted;
      this.wanted = undefined;
      await this.drawOnce(next);
    }
    this.busy.value = false;
  }

  private async drawOnce(code: string): Promise<void> {
    const { python, lab } = this.session;
    const { module, timeLimit } = lab.spec;
    const [drawing, values] = [this.data.drawing ?? "", this.values.peek()];
    const job = { kind: "picture", code, drawing, values, module, timeLimit } as const;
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
      python.runtime.perform(job, python.workspace, listen, control.signal),
    );
    batch(() => {
      transcript.finish();
      unsubscribe();
      if (!outcome || outcome.type === "stopped") return;
      const reported = transcript.entries.peek().find((entry) => entry.kind === "problem")?.problem;
      this.problem.value = outcome.type === "lost" ? outcome.problem : (reported ?? null);
      this.figures.value = drawn();
      if (!this.problem.value) this.controls.value = validControls(controls);
    });
  }
}
