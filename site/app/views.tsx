/** Puts each live view in its place on the page. */

import { MyWork } from "../course/MyWork";
import { Continue, LessonProgress, Tally } from "../course/Progress";
import { keepOffline, Offline } from "../offline/Offline";
import type { PageData } from "../protocol/page";
import type { Assets } from "../state/assets";
import type { Python } from "../state/python";
import { CourseStore } from "../storage/course";
import { mount } from "../ui/mount";
import { mountLesson } from "./mountLesson";

/** On a page with no Python, the learner is probably about to open one that has. */
const LINGER_MS = 2500;

export function showViews(page: PageData, assets: Assets, python: Python | null): void {
  const { lab, course } = page;
  const saved = new CourseStore(course);
  saved.watchWindow();
  if (lab) mountLesson(page, lab, saved, assets, python);
  if (course.labs.some(({ id }) => id === lab?.id)) {
    saved.learner.update((known) => ({ ...known, lastLab: lab?.id }));
  }

  mount("[data-my-work]", () => (
    <>
      <Offline />
      <MyWork saved={saved} />
    </>
  ));
  mount("[data-continue]", () => <Continue saved={saved} />);
  mount("[data-lesson-status]", (box) => {
    const outline = course.labs.find(({ id }) => id === box.dataset.lessonStatus);
    return outline && <LessonProgress saved={saved} lab={outline} />;
  });
  mount("[data-unit-status]", (box) => {
    const ids = box.dataset.unitStatus?.split(" ");
    return <Tally saved={saved} labs={course.labs.filter(({ id }) => ids?.includes(id))} />;
  });

  const mayDownload = python?.settled ?? new Promise((resolve) => setTimeout(resolve, LINGER_MS));
  keepOffline(assets, page.siteVersion, mayDownload);
}
