/** The parts of the home page that depend on the learner's work. */

import { type LabOutline, page } from "../page/data";
import { StatusMark } from "../page/StatusMark";
import { learner } from "../storage/work";
import { NotSaving } from "./NotSaving";
import { standing } from "./standing";

export function LessonStanding({ lab }: { lab: LabOutline }) {
  const { mark, words } = standing(lab);
  return (
    <>
      <StatusMark mark={mark} /> {words}
    </>
  );
}

export function Continue() {
  const { labs } = page.course;
  const last = labs.findIndex((lab) => lab.id === learner.current.value.lastLab);
  const inTurn = [...labs.slice(Math.max(last, 0)), ...labs];
  const next = inTurn.find((lab) => !standing(lab).complete);
  const done = labs.filter((lab) => standing(lab).complete).length;
  const begun = last >= 0 || labs.some((lab) => standing(lab).started);
  return (
    <>
      {next ? (
        <a class="button primary" href={`${next.id}/index.html`}>
          {begun ? `Continue where you left off: ${next.title}` : "Start the first lesson"}
        </a>
      ) : (
        <p class="finished">
          <StatusMark mark="passed" /> You have finished the course.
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
