/** How far the learner has come: in a lesson, a unit and the course. */

import { NotSaving } from "../feedback/NotSaving";
import { courseLanguage, t, tPlural, withParts } from "../messages";
import type { LabOutline } from "../protocol/page";
import { pointsInWords } from "../scoring/resultInWords";
import { exercisesToDo, hasQuizToDo, lessonStatus, pointsIn } from "../state/lessonStatus";
import type { CourseStore } from "../storage/course";
import { StatusIcon } from "../ui/StatusIcon";

export function LessonProgress({ saved, lab }: { saved: CourseStore; lab: LabOutline }) {
  const { icon, words } = lessonStatus(saved, lab);
  const { earned, possible } = pointsIn(saved, [lab]);
  return (
    <>
      <span>
        <StatusIcon icon={icon} /> {words}
      </span>{" "}
      {possible > 0 && <span>{pointsInWords(earned, possible)}</span>}
    </>
  );
}

export function Tally({ saved, labs }: { saved: CourseStore; labs: LabOutline[] }) {
  const done = labs.filter((lab) => lessonStatus(saved, lab).complete).length;
  const { earned, possible } = pointsIn(saved, labs);
  return (
    <label class="tally">
      <progress value={done} max={labs.length} />
      {tPlural(
        "{done} of {count} lesson complete",
        "{done} of {count} lessons complete",
        labs.length,
        { done },
      )}
      {possible > 0 && ` · ${pointsInWords(earned, possible)}`}
    </label>
  );
}

export function Continue({ saved }: { saved: CourseStore }) {
  const { labs } = saved.course;
  const last = labs.findIndex((lab) => lab.id === saved.learner.current.value.lastLab);
  const inTurn = [...labs.slice(Math.max(last, 0)), ...labs];
  const next = inTurn.find((lab) => !lessonStatus(saved, lab).complete);
  const begun = last >= 0 || labs.some((lab) => lessonStatus(saved, lab).started);
  return (
    <>
      {next ? (
        <a class="button primary" href={`${next.id}/index.html`}>
          <span>
            {begun
              ? withParts(t("Continue where you left off: {title}"), {
                  title: <bdi {...courseLanguage}>{next.title}</bdi>,
                })
              : t("Start the first lesson")}
          </span>
        </a>
      ) : (
        <p class="finished">
          <StatusIcon icon="passed" /> {t("You have finished the course.")}
        </p>
      )}
      {begun && <Tally saved={saved} labs={labs} />}
      <NotSaving saved={saved} atRisk="work" />
    </>
  );
}

interface NextStepProps {
  saved: CourseStore;
  lab: LabOutline;
  /** The address of the next lesson. */
  next: string | null;
}

/** Where to go from a lab's own exercise, once it is passed. */
export function NextStep({ saved, lab, next }: NextStepProps) {
  const left = exercisesToDo(saved, lab).find(({ id }) => id !== lab.id);
  const box = left && document.querySelector(`[data-exercise="${left.id.split("/")[1]}"]`);
  const link = (href: string, words: string) => (
    <a class="button primary" href={href}>
      {words}
    </a>
  );
  if (box) return link(`#${box.id}`, t("Go to an unfinished exercise"));
  if (hasQuizToDo(saved, lab)) return link("#test", t("Take the lesson test"));
  return next ? link(next, t("Next lesson")) : null;
}
