/** How far the learner has come in a lesson. */

import { t, tPlural } from "../messages";
import type { ExerciseOutline, LabOutline } from "../protocol/page";
import { gradeOf, rounded, sumOfPoints } from "../scoring/score";
import type { CourseStore } from "../storage/course";
import type { Icon } from "../ui/StatusIcon";

export interface LessonStatus {
  icon: Icon;
  words: string;
  complete: boolean;
  started: boolean;
}

const workOf = (saved: CourseStore, { id }: { id: string }) => saved.of(id).work.current.value;

export function hasQuizToDo(saved: CourseStore, lab: LabOutline): boolean {
  return (saved.of(lab.id).bestTry?.right ?? 0) < lab.passMark;
}

export function exercisesToDo(saved: CourseStore, lab: LabOutline): ExerciseOutline[] {
  return lab.exercises.filter((each) => workOf(saved, each).pass?.version !== each.version);
}

export function lessonStatus(saved: CourseStore, lab: LabOutline): LessonStatus {
  const { exercises, answerKey } = lab;
  const works = [lab, ...exercises].map((each) => workOf(saved, each));
  const started = works.some(({ draft, check, test, read }) => draft ?? check ?? test ?? read);
  const open = (icon: Icon, words: string) => ({ icon, words, complete: false, started });
  const [toDo, quizToDo] = [exercisesToDo(saved, lab), hasQuizToDo(saved, lab)];
  const passed = exercises.length - toDo.length;
  const hasTask = exercises.length + answerKey.length > 0;
  if (toDo.some((each) => workOf(saved, each).pass))
    return open("broken", t("Changed: needs a re-check"));
  if (hasTask ? !toDo.length && !quizToDo : workOf(saved, lab).read) {
    return { icon: "passed", words: t("Complete"), complete: true, started };
  }
  if (passed && !toDo.length) return open("halfway", t("Lab passed, test to do"));
  if (passed) {
    const total = exercises.length;
    return open(
      "halfway",
      tPlural(
        "{count} of {total} exercises passed",
        "{count} of {total} exercises passed",
        passed,
        { total },
      ),
    );
  }
  if (answerKey.length && !quizToDo) return open("halfway", t("Test passed, lab to do"));
  return started ? open("started", t("In progress")) : open("unchecked", t("Not started"));
}

/**
 * By each exercise's last Check, or in an LMS by its best, which is what the LMS is sent. Nothing is
 * possible in a course that shows no points.
 */
export function pointsIn(
  saved: CourseStore,
  labs: LabOutline[],
  by: "last" | "best" = saved.account ? "best" : "last",
) {
  let [earned, possible] = [0, 0];
  for (const exercise of labs.flatMap((lab) => lab.exercises)) {
    const { check } = workOf(saved, exercise);
    const points = sumOfPoints(exercise.criteria);
    if (by === "best") {
      earned += rounded((points * (saved.of(exercise.id).best?.score ?? 0)) / 100);
    } else if (check?.version === exercise.version) {
      earned += gradeOf(check, exercise.criteria).earned ?? 0;
    }
    possible += rounded(points);
  }
  return { earned, possible };
}
