/** The search for where to look, which follows a failed Check. */

import { signal } from "@preact/signals";
import type { Explanation } from "../protocol/explanation";
import type { ExerciseData } from "../protocol/page";
import type { Program } from "../protocol/worker";
import type { Report } from "../runtime/check";
import type { Python } from "./python";

export class Explainer {
  readonly found = signal<Explanation | undefined>(undefined);

  constructor(
    readonly data: ExerciseData,
    readonly python: Python,
  ) {}

  follow(_program: Program, _report: Report): void {
    this.found.value = undefined;
  }
}
