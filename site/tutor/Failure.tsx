/** The present failure: the error of the last Run, and the first thing that Check found. */

import { Finding, Hints, linesOf } from "../feedback/Finding";
import { ProblemView } from "../feedback/Output";
import { Pointer } from "../feedback/Pointer";
import { courseLanguage, t, withParts } from "../messages";
import type { Exercise } from "../state/exercise";

/** An error in the file comes before any criterion, since it may be why that failed. */
function presentFailure({ job, results }: Exercise) {
  const printed = job.transcript.entries.value.find((entry) => entry.kind === "problem")?.problem;
  const inFile = results.shown.value?.problem;
  // Check prints the file's error too.
  const isSame = printed?.summary === inFile?.summary && printed?.line === inFile?.line;
  const inRun = isSame ? undefined : printed;
  const isOutdone = !!inRun && results.isStale.value;
  return {
    inRun,
    inFile: isOutdone ? undefined : inFile,
    first: isOutdone || inFile ? undefined : results.failure.value,
  };
}

/** What the page says of it, or undefined if nothing has failed. */
export function failureText(exercise: Exercise): string | undefined {
  const { inRun, inFile, first } = presentFailure(exercise);
  const said = [inRun?.summary, inFile?.summary, first?.criterion.title, first?.result.message];
  return inRun || inFile || first ? said.join(" ") : undefined;
}

/** A criterion's hints are about its task, so none is spent on an error that nobody foresaw. */
export function showNextHint(exercise: Exercise): void {
  const { inRun, first } = presentFailure(exercise);
  if (!first || inRun || first.result.status === "broken") return;
  const { cause, mistake } = first.result;
  if (mistake || cause !== "error") exercise.results.showHint(first.criterion);
}

export function Failure({ exercise }: { exercise: Exercise }) {
  const { results } = exercise;
  const { inRun, inFile, first } = presentFailure(exercise);
  return (
    <>
      {inRun && (
        <>
          <p>{t("Your last Run stopped with this error.")}</p>
          <ProblemView problem={inRun} lines={linesOf(exercise)} />
        </>
      )}
      {inFile && (
        <>
          <p>{t("Check found an error in the file itself. Mend that first.")}</p>
          <ProblemView problem={inFile} lines={linesOf(exercise)} />
        </>
      )}
      {first && (
        <>
          <p>
            {withParts(t("The first thing to mend: {criterion}"), {
              criterion: <strong {...courseLanguage}>{first.criterion.title}</strong>,
            })}
          </p>
          <Finding exercise={exercise} result={first.result} />
          <Pointer exercise={exercise} criterion={first.criterion} />
          <Hints results={results} criterion={first.criterion} />
        </>
      )}
      {(inFile || first) && results.isStale.value && (
        <p class="stale">
          {t("You have changed your code since then. Press Check to see how it does now.")}
        </p>
      )}
    </>
  );
}

/** What to say when asked for help while nothing has failed. */
export function withoutFailure({ job, results, isGraded }: Exercise): string {
  if (job.activity.value === "check") {
    return t("Check is still going. Ask again when it has ended.");
  }
  if (job.activity.value) {
    return job.transcript.asking.value
      ? t("Your program is waiting for you to type an answer, under Output.")
      : t("Your program is still running. If it should have ended by now, press Stop.");
  }
  if (!isGraded) return t("Press Run, and any error will be explained here.");
  return results.grade.value?.passed && !results.isStale.value
    ? t("Your code passed its last Check, so there is nothing to mend.")
    : t("Press Check, and any failure will be explained here.");
}
