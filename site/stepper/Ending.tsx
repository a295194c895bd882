/** How the recording ends: with an error, or with a case's result beside the expected one. */

import { ComparisonView } from "../feedback/Comparison";
import { FindingText } from "../feedback/Finding";
import { ProblemSummary } from "../feedback/Output";
import { t } from "../messages";
import type { Recording } from "../state/stepper";
import { StatusIcon } from "../ui/StatusIcon";
import { Unchecked } from "./SoFar";

export function Ending({ recording }: { recording: Recording }) {
  const { result, problem, trace } = recording;
  if (result?.status === "passed") {
    return (
      <div class="steps-ending" data-ending="passed">
        <p>
          <StatusIcon icon="passed" />{" "}
          {t("Your code now gets this case right. Press Check to try them all.")}
        </p>
      </div>
    );
  }
  if (result) {
    return (
      <div class="steps-ending" data-ending="failed">
        <p class="finding">
          <StatusIcon icon="failed" /> <FindingText result={result} />
        </p>
        {result.comparison && <ComparisonView comparison={result.comparison} />}
        <div class="pair">
          {result.pictures.map((figure) => (
            <Unchecked figure={figure} />
          ))}
        </div>
      </div>
    );
  }
  if (!problem) return null;
  const isSaid = trace.steps.at(-1)?.kind === "raise";
  return (
    <div class="steps-ending" data-ending="failed">
      <ProblemSummary summary={isSaid ? t("This error ends the program.") : problem.summary} />
      {problem.advice && <p>{problem.advice}</p>}
    </div>
  );
}
