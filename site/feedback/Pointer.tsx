/** Where to look for a failure that the course did not foresee. It never shows a repair's code. */

import { t, tContext } from "../messages";
import type { Repair } from "../protocol/explanation";
import type { CriterionData } from "../protocol/page";
import type { Exercise } from "../state/exercise";
import { Ticked } from "../ui/Prose";
import { linesOf } from "./Finding";
import { asShown, LineLink } from "./Output";

export function Pointer({ exercise, criterion }: { exercise: Exercise; criterion: CriterionData }) {
  const { explainer, results } = exercise;
  const latest = explainer.latest.value;
  if (latest?.criterion !== criterion.id || latest.listing !== results.shown.value?.code) {
    return null;
  }
  const { explanation, isSearching } = latest;
  const repair = explanation?.repair;
  const state = isSearching ? "searching" : repair ? "repair" : "observed";
  return (
    <div class="pointer" data-pointer={state} aria-live="polite">
      {!!explanation?.observations.length && (
        <div class="pointer-row">
          <b>{tContext("heads a line hint", "Seen")}</b>
          <p>
            {explanation.observations.map((said) => [<Ticked text={asShown(said)} />, " "])}
            {exercise.hasSeveralFiles && <Links exercise={exercise} {...explanation} />}
          </p>
        </div>
      )}
      {repair && <Where exercise={exercise} repair={repair} />}
    </div>
  );
}

function Where({ exercise, repair }: { exercise: Exercise; repair: Repair }) {
  const { showsChanges } = exercise.explainer;
  const isShown = showsChanges.value;
  return (
    <>
      <div class="pointer-row">
        <b>{tContext("heads a line hint", "Where")}</b>
        <p>
          {repair.where} <Links exercise={exercise} {...repair} />{" "}
          <button
            type="button"
            class="link"
            aria-expanded={isShown}
            onClick={() => (showsChanges.value = !isShown)}
          >
            {t("What sort of change?")}
          </button>
        </p>
      </div>
      {isShown && (
        <div class="pointer-row">
          <b>{tContext("heads a line hint", "What")}</b>
          <div>
            {repair.changes.map((change) => (
              <p>
                <Ticked text={change} />
              </p>
            ))}
            <p class="muted">
              {t(
                "This was found by trying small changes on these cases. There may be a better way.",
              )}
            </p>
          </div>
        </div>
      )}
    </>
  );
}

function Links({ exercise, file, lines }: { exercise: Exercise; file: string; lines: number[] }) {
  const editor = linesOf(exercise);
  return <>{lines.map((line) => [<LineLink file={file} line={line} lines={editor} />, " "])}</>;
}
