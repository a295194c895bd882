/** "You are done when": each criterion, with one failure open at a time. */

import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { Finding, Hints, linesOf } from "../feedback/Finding";
import { ProblemView } from "../feedback/Output";
import { Pointer } from "../feedback/Pointer";
import { FigureView } from "../figures";
import { courseLanguage, t, tContext } from "../messages";
import type { CriterionData } from "../protocol/page";
import { inPoints } from "../scoring/resultInWords";
import type { Exercise } from "../state/exercise";
import { validFigures } from "../state/transcript";
import { StatusIcon } from "../ui/StatusIcon";
import { SolutionOffer } from "./Solution";
import { StepThroughCall } from "./StepThroughCall";

const WORDS = {
  passed: tContext("a criterion", "Passed"),
  failed: tContext("a criterion", "Not yet"),
  blocked: tContext("a criterion", "Waiting"),
  broken: tContext("a criterion", "Faulty check"),
  unchecked: tContext("a criterion", "Unchecked"),
};

const OF_LAB = {
  complete: t("Lab complete."),
  changed: t("This lab has changed since you passed. Check again."),
  error: t("The file itself has an error, so the lab cannot pass yet."),
};

const OF_EXERCISE = {
  complete: t("Exercise complete."),
  changed: t("This exercise has changed since you passed. Check again."),
  error: t("The file itself has an error, so the exercise cannot pass yet."),
};

/** `nextStep` is offered once the exercise is passed. */
export function Criteria({ exercise, nextStep }: { exercise: Exercise; nextStep: ComponentChild }) {
  const { data, results, isLinked } = exercise;
  const [check, isStale] = [results.shown.value, results.isStale.value];
  const passedVersion = results.passedVersion.value;
  const needsRecheck = passedVersion !== undefined && passedVersion !== data.version && !check;
  const lab = exercise.saved.course.labs.find(({ id }) => id === data.id);
  const words = lab?.exercises.length === 1 ? OF_LAB : OF_EXERCISE;
  return (
    <div class="criteria" data-stale={isStale || undefined}>
      {results.grade.value?.passed && !isStale && (
        <div class="completion" data-needs-attention>
          <StatusIcon icon="passed" />
          {isLinked ? (
            <p>
              {t("This code meets every criterion. It came from a link, so it is not your pass.")}
            </p>
          ) : (
            <>
              <p>
                <strong>{words.complete}</strong> {t("Your code meets every criterion.")}
              </p>
              {nextStep}
            </>
          )}
        </div>
      )}
      <div class="pane-heading">
        <h3>{t("You are done when")}</h3>
        {isStale && <p class="stale">{t("Out of date: the code has changed.")}</p>}
        {needsRecheck && <p class="stale">{words.changed}</p>}
      </div>
      {check?.problem && (
        <div data-needs-attention>
          <p class="stale">
            {words.error}{" "}
            {t(
              "In your score, the error counts as one more failed criterion. If a line of yours makes it on purpose, as a trial, remove that line.",
            )}
          </p>
          <ProblemView problem={check.problem} lines={linesOf(exercise)} />
        </div>
      )}
      <ol>
        {data.criteria.map((criterion) => (
          <Criterion key={criterion.id} exercise={exercise} criterion={criterion} />
        ))}
      </ol>
      {!isLinked && <SolutionOffer exercise={exercise} />}
    </div>
  );
}

function Criterion({ exercise, criterion }: { exercise: Exercise; criterion: CriterionData }) {
  const { data, results, saved, isLinked } = exercise;
  const result = results.of(criterion.id);
  const status = result?.status ?? "unchecked";
  const isFirst = results.failure.value?.criterion === criterion;
  const figures = useMemo(() => validFigures(result?.pictures ?? []), [result]);
  // A new Check starts afresh, whichever rows the learner had opened by hand.
  const round = results.shown.value?.at;
  return (
    <li
      data-criterion={criterion.id}
      data-status={status}
      data-needs-attention={isFirst || undefined}
    >
      <details key={round} name={`criteria ${data.id}`} open={isFirst}>
        <summary>
          <StatusIcon icon={status} />
          <span class="criterion-title">
            <span {...courseLanguage}>{criterion.title}</span>
            {saved.course.showsPoints && <span class="points"> {inPoints(criterion.points)}</span>}
          </span>
          <span class="criterion-status">{WORDS[status]}</span>
        </summary>
        <div class="criterion-body">
          {result && <Finding exercise={exercise} result={result} />}
          {result?.status === "failed" && <StepThroughCall exercise={exercise} result={result} />}
          <Pointer exercise={exercise} criterion={criterion} />
          {!result && (
            <p class="muted">
              {isLinked
                ? t("Press Check to try the link's code on this.")
                : t("Press Check to try your code on this.")}
            </p>
          )}
          {status === "passed" && (
            <p class="muted">
              {isLinked
                ? t("The link's code gave the right result in every case.")
                : t("Your code gave the right result in every case.")}
            </p>
          )}
          {status !== "passed" && <Hints results={results} criterion={criterion} />}
          <div class="pair">
            {figures.map((figure) => (
              <FigureView figure={figure} />
            ))}
          </div>
        </div>
      </details>
    </li>
  );
}
