/** How far the learner has come in a lesson. */

import type { LabOutline } from "../protocol/page";
import { labStore } from "../storage/course";
import type { Mark } from "../ui/StatusIcon";

export interface LessonStatus {
  mark: Mark;
  words: string;
  complete: boolean;
  started: boolean;
}

export function hasTestToDo(lab: LabOutline): boolean {
  return (labStore(lab.id).bestTry?.right ?? 0) < lab.passMark;
}

export function lessonStatus(lab: LabOutline): LessonStatus {
  const { draft, check, pass, test } = labStore(lab.id).work.current.value;
  const tested = lab.answerKey.length > 0 && !hasTestToDo(lab);
  const started = !!(draft ?? check ?? test);
  const open = (words: string): LessonStatus => ({
    mark: "unchecked",
    words,
    complete: false,
    started,
  });
  if (pass && pass.version !== lab.version) {
    return { ...open("Changed: needs a re-check"), mark: "broken" };
  }
  if (pass && !hasTestToDo(lab)) {
    return { mark: "passed", words: "Complete", complete: true, started };
  }
  if (pass) return open("Lab passed, test to do");
  if (tested) return open("Test passed, lab to do");
  return open(started ? "In progress" : "Not started");
}
