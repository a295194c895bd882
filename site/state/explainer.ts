/** Where to look after a failed Check, if the course's own mistakes do not say. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Explanation } from "../protocol/explanation";
import type { ExerciseData } from "../protocol/page";
import type { CheckJob } from "../protocol/worker";
import type { Report } from "../runtime/check";
import { explain, firstFailure } from "../runtime/explain";
import type { Python } from "./python";

interface Pointing {
  /** The id of the one that is explained. */
  criterion: string;
  /** The code whose lines are meant. */
  listing: string;
  isSearching: boolean;
  explanation?: Explanation;
}

export class Explainer {
  readonly latest = signal<Pointing | undefined>(undefined);
  /** Whether the learner has asked what sort of change the repair is. */
  readonly showsChanges = signal(false);
  private searches = 0;

  constructor(
    private readonly data: Pick<ExerciseData, "lineHints" | "workspace">,
    private readonly python: Python,
    private readonly listing: ReadonlySignal<string>,
  ) {}

  /** `listing` is the code that `job` checked. */
  async follow(job: CheckJob, report: Report, listing: string): Promise<void> {
    const { data, latest, python } = this;
    const [failure, before, search] = [firstFailure(report), latest.value, ++this.searches];
    if (!failure || failure.mistake || !data.lineHints) {
      latest.value = undefined;
      return;
    }
    const isSame = before?.listing === listing && before.criterion === failure.id;
    if (isSame && !before.isSearching && before.explanation) return;
    this.showsChanges.value = false;
    latest.value = { criterion: failure.id, listing, isSearching: true };
    const update = (change: Partial<Pointing>) => {
      if (search === this.searches && latest.value) latest.value = { ...latest.value, ...change };
    };
    const show = (explanation: Explanation) => update({ explanation });
    await python.inSpareTime(
      () => search === this.searches && listing === this.listing.value,
      (signal) => explain(python.runtime, job, report, data.workspace, show, signal),
    );
    update({ isSearching: false });
  }
}
