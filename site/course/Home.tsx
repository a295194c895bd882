/** The parts of the home page that depend on the learner's work. */

import { NotSaving } from "../feedback/NotSaving";
import { type LabOutline, page } from "../protocol/page";
import { lessonStatus } from "../state/lessonStatus";
import { learner } from "../storage/course";
import { StatusIcon } from "../ui/StatusIcon";

export function LessonStatusView({ lab }: { lab: LabOutline }) {
  const { mark, words } = lessonStatus(lab);
  return (
    <>
      <StatusIcon mark={mark} /> {words}
    </>
  );
}

export function Continue() {
  const { labs } = page.course;
  const last = labs.findIndex((lab) => lab.id === learner.current.value.lastLab);
  const inTurn = [...labs.slice(Math.max(last, 0)), ...labs];
  const next = inTurn.find((lab) => !lessonStatus(lab).complete);
  const done = labs.filter((lab) => lessonStatus(lab).complete).length;
  const begun = last >= 0 || labs.some((lab) => lessonStatus(lab).started);
  return (
    <>
      {next ? (
        <a class="button primary" href={`${next.id}/index.html`}>
          {begun ? `Continue where you left off: ${next.title}` : "Start the first lesson"}
        </a>
      ) : (
        <p class="finished">
          <StatusIcon mark="passed" /> You have finished the course.
        </p>
      )}
      {begun && (
        <label class="tally">
          <progress value={done} max={labs.length} />
          {done} of {labs.length} lessons complete
        </label>
      )}
      <NotSaving opening="Your work is not being kept" />
    </>
  );
}
