/** Why a criterion failed, and its hints. */

import { courseLanguage, t, withParts } from "../messages";
import type { CriterionData } from "../protocol/page";
import type { Exercise } from "../state/exercise";
import type { Results } from "../state/results";
import type { SavedResult } from "../storage/format";
import { Prose, Ticked } from "../ui/Prose";
import { ComparisonView } from "./Comparison";
import { asShown, LineLink, type Lines } from "./Output";

export const linesOf = ({ tabs, hasSeveralFiles }: Exercise): Lines => ({
  goTo: (location) => tabs.goTo(location),
  namesFile: hasSeveralFiles,
});

export function Finding({ exercise, result }: { exercise: Exercise; result: SavedResult }) {
  const { message, advice, file, line, printed, comparison, note } = result;
  return (
    <>
      {message && (
        <p class="finding">
          <FindingText result={result} />{" "}
          {line && <LineLink file={file} line={line} lines={linesOf(exercise)} />}
        </p>
      )}
      {advice && (
        <p class="advice" {...(result.mistake && courseLanguage)}>
          <Ticked text={advice} />
        </p>
      )}
      {comparison && <ComparisonView comparison={comparison} />}
      {printed && (
        <p class="muted">
          {withParts(t("In that call, your code printed: {output}"), {
            output: <samp>{asShown(printed)}</samp>,
          })}
        </p>
      )}
      {note && (
        <p class="muted">
          {withParts(t("For your teacher: {note}"), { note: <bdi>{asShown(note)}</bdi> })}
        </p>
      )}
    </>
  );
}

/** A check may fail in the teacher's own words. A saved result no longer says whose they are. */
export function FindingText({ result: { message, messageData } }: { result: SavedResult }) {
  const isTeachers = messageData?.id === "text";
  return <span lang={isTeachers ? courseLanguage.lang : undefined}>{asShown(message)}</span>;
}

export function Hints({ results, criterion }: { results: Results; criterion: CriterionData }) {
  const { hints } = criterion;
  const seen = results.hintsSeen(criterion);
  const more = seen < hints.length;
  if (!hints.length) return null;
  return (
    <div class="hints">
      <div aria-live="polite">
        {hints.slice(0, seen).map((html, index) => (
          <div class="hint" key={html}>
            <b>{t("Hint {number}", { number: index + 1 })}</b>
            <Prose html={html} {...courseLanguage} />
          </div>
        ))}
      </div>
      <button type="button" aria-disabled={!more} onClick={() => results.showHint(criterion)}>
        {more
          ? t("Show hint {number} of {total}", { number: seen + 1, total: hints.length })
          : t("No more hints")}
      </button>
    </div>
  );
}
