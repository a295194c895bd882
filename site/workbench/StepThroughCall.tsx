/** Offers to step through the case that a criterion failed on. */

import { t } from "../messages";
import type { Exercise } from "../state/exercise";
import type { SavedResult } from "../storage/format";

/** With these, the criterion never got as far as the learner's code. */
const NOTHING_RAN = /^(rule|missing-name|parameters|syntax|not-reached)$/;

export function StepThroughCall({ exercise, result }: { exercise: Exercise; result: SavedResult }) {
  const isUnreadable = exercise.results.shown.value?.problem?.cause === "syntax";
  if (isUnreadable || NOTHING_RAN.test(result.cause ?? "")) return null;
  return (
    <p>
      <button type="button" class="step-call" onClick={() => exercise.stepThroughCase(result)}>
        {t("Step through this call")}
      </button>
    </p>
  );
}
