/** Puts each live view in its place on the page. */

import { Continue, LessonStatusView } from "../course/Home";
import { MyWork } from "../course/MyWork";
import { keepOffline, Offline } from "../offline/Offline";
import { page } from "../protocol/page";
import type { Python } from "../state/python";
import { learner, openWork } from "../storage/course";
import { mount } from "../ui/mount";
import { mountLesson } from "./mountLesson";

/** On a page with no Python, the learner is probably about to open one that has. */
const LINGER_MS = 2500;

export function showViews(python: Python | null): void {
  const { lab, course } = page;
  openWork();
  if (lab && python) mountLesson(lab, python);
  if (lab?.criteria.length) learner.update((known) => ({ ...known, lastLab: lab.id }));

  mount("[data-my-work]", () => (
    <>
      <Offline />
      <MyWork />
    </>
  ));
  mount("[data-continue]", () => <Continue />);
  mount("[data-lesson-status]", (box) => {
    const outline = course.labs.find(({ id }) => id === box.dataset.lessonStatus);
    return outline && <LessonStatusView lab={outline} />;
  });

  keepOffline(python?.settled ?? new Promise((resolve) => setTimeout(resolve, LINGER_MS)));
}
