/** The worked solution. The page asks for its file only when the learner does. */

import { useSignal } from "@preact/signals";
import { courseLanguage, t } from "../messages";
import type { Exercise } from "../state/exercise";
import { Dialog } from "../ui/Dialog";
import { Prose } from "../ui/Prose";

export function SolutionOffer({ exercise }: { exercise: Exercise }) {
  const html = useSignal("");
  const failure = useSignal("");
  const { data, results, assets } = exercise;
  const { solution, criteria } = data;
  const outOfHints = criteria.some(
    (c) => c.hints.length && results.hintsSeen(c) === c.hints.length,
  );
  if (!solution || !(outOfHints || results.passedVersion.value)) return null;
  const show = async () => {
    try {
      html.value = await assets.text(solution);
      failure.value = "";
    } catch (error) {
      failure.value = (error as Error).message;
    }
  };
  return (
    <div class="solution-offer">
      <button type="button" onClick={show}>
        {t("Show the worked solution")}
      </button>{" "}
      <span role="status">{failure}</span>
      {html.value && (
        <Dialog title={t("A worked solution")} onClose={() => (html.value = "")}>
          <p>{t("This is one right answer among many. Your own code is untouched.")}</p>
          <div {...courseLanguage}>
            <Prose html={html.value} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
