/** Run, Check, Step through, Stop and Reset, with how things stand. Their names are a public contract. */

import { t } from "../messages";
import { pointsInWords, resultInWords } from "../scoring/resultInWords";
import type { Exercise } from "../state/exercise";

export function Toolbar({ exercise }: { exercise: Exercise }) {
  const { isGraded, job, code, attention } = exercise;
  const askTutor = () => {
    exercise.stepper.close();
    attention.value = { on: "tutor" };
  };
  return (
    <div class="toolbar">
      <button
        type="button"
        data-action="run"
        class={isGraded ? "" : "primary"}
        onClick={() => exercise.run()}
      >
        {t("Run")}
      </button>
      {isGraded && (
        <button type="button" data-action="check" class="primary" onClick={() => exercise.check()}>
          {t("Check")}
        </button>
      )}
      <button type="button" data-action="step" onClick={() => exercise.run("step")}>
        {t("Step through")}
      </button>
      <button
        type="button"
        data-action="stop"
        aria-disabled={!job.activity.value}
        onClick={() => job.stop()}
      >
        {t("Stop")}
      </button>
      {!exercise.isLinked && (
        <button type="button" data-action="reset" onClick={() => code.reset()}>
          {t("Reset")}
        </button>
      )}
      <p role="status">{statusOf(exercise)}</p>
      <button type="button" class="quiet" data-action="tutor" onClick={askTutor}>
        {t("Ask the tutor")}
      </button>
    </div>
  );
}

function statusOf({ data, job, python, results, wasStopped, saved }: Exercise): string {
  const activity = job.activity.value;
  // A screen reader would announce Python's state once for each exercise in the text.
  const followsPython = !data.name || activity;
  if (followsPython && python.state.value === "loading") return t("Loading Python…");
  if (job.transcript.asking.value) return t("Waiting for your answer");
  if (results.isRetrying.value) return t("Slow, so checking again…");
  if (activity)
    return { run: t("Running…"), check: t("Checking…"), step: t("Recording…") }[activity];
  if (followsPython && python.state.value === "failed") return t("Python did not load");
  if (wasStopped.value) return t("Check stopped");
  const [check, grade] = [results.shown.value, results.grade.value];
  if (!check || !grade || results.isStale.value) return data.name ? "" : t("Ready");
  const words = resultInWords({ ...grade, total: data.criteria.length, hadError: !!check.problem });
  if (!saved.course.showsPoints || grade.earned === null) return words;
  return `${words} · ${pointsInWords(grade.earned, grade.possible)}`;
}
