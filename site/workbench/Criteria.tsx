/** "You are done when": each criterion, with one failure open at a time. */

import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { Finding, Hints, linesOf } from "../feedback/Finding";
import { ProblemView } from "../feedback/Output";
import { Pointer } from "../feedback/Pointer";
import { FigureView } from "../figures";
import type { CriterionData } from "../protocol/page";
import { inPoints } from "../scoring/resultInWords";
import type { Exercise } from "../state/exercise";
import { validFigures } from "../state/transcript";
import { StatusIcon } from "../ui/StatusIcon";
import { SolutionOffer } from "./Solution";
import { StepThroughCall } from "./StepThroughCall";

const WORDS = {
  passed: "Passed",
  failed: "Not yet",
  blocked: "Waiting",
  broken: "Faulty check",
  unchecked: "Unchecked",
};

/** `nextStep` is offered once the exercise is passed. */
export function Criteria({ exercise, nextStep }: { exercise: Exercise; nextStep: ComponentChild }) {
  const { data, results } = exercise;
  const [check, isStale] = [results.shown.value, results.isStale.value];
  const passedVersion = results.passedVersion.value;
  const needsRecheck = passedVersion !== undefined && passedVersion !== data.version && !check;
  const lab = exercise.saved.course.labs.find(({ id }) => id === data.id);
  const isWholeLab = lab?.exercises.length === 1;
  const noun = isWholeLab ? "lab" : "exercise";
  return (
    <div class="criteria" data-stale={isStale || undefined}>
      {results.grade.value?.passed && !isStale && (
        <div class="completion" data-needs-attention>
          <StatusIcon icon="passed" />
          <p>
            <strong>{isWholeLab ? "Lab" : "Exercise"} complete.</strong> Your code meets every
            criterion.
          </p>
          {nextStep}
        </div>
      )}
      <div class="pane-heading">
        <h3>You are done when</h3>
        {isStale && <p class="stale">Out of date: the code has changed.</p>}
        {needsRecheck && (
          <p class="stale">This {noun} has changed since you passed. Check again.</p>
        )}
      </div>
      {check?.problem && (
        <div data-needs-attention>
          <p class="stale">
            The file itself has an error, so the {noun} cannot pass yet. In your score, the error
            counts as one more failed criterion. If a line of yours makes it on purpose, as a trial,
            remove that line.
          </p>
          <ProblemView problem={check.problem} lines={linesOf(exercise)} />
        </div>
      )}
      <ol>
        {data.criteria.map((criterion) => (
          <Criterion key={criterion.id} exercise={exercise} criterion={criterion} />
        ))}
      </ol>
      <SolutionOffer exercise={exercise} />
    </div>
  );
}

function Criterion({ exercise, criterion }: { exercise: Exercise; criterion: CriterionData }) {
  const { data, results, saved } = exercise;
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
            {criterion.title}
            {saved.course.showsPoints && <span class="points"> {inPoints(criterion.points)}</span>}
          </span>
          <span class="criterion-status">{WORDS[status]}</span>
        </summary>
        <div class="criterion-body">
          {result && <Finding exercise={exercise} result={result} />}
          {result?.status === "failed" && <StepThroughCall exercise={exercise} result={result} />}
          <Pointer exercise={exercise} criterion={criterion} />
          {!result && <p class="muted">Press Check to try your code on this.</p>}
          {status === "passed" && (
            <p class="muted">Your code gave the right result in every case.</p>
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
