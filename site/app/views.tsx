/** Puts each live view in its place on the page. */

import { MyWork } from "../course/MyWork";
import { Continue, LessonProgress, Tally } from "../course/Progress";
import { launchedBy, watchFrame } from "../lms/frame";
import { LmsDetails, LmsNotices, LmsStatus } from "../lms/LmsStatus";
import { Sync } from "../lms/sync";
import { keepOffline, Offline } from "../offline/Offline";
import type { PageData } from "../protocol/page";
import type { Assets } from "../state/assets";
import { Exercise } from "../state/exercise";
import { Links } from "../state/links";
import type { Python } from "../state/python";
import { CourseStore } from "../storage/course";
import { checksum } from "../storage/encoding";
import { mount } from "../ui/mount";
import { OpenLink } from "../workbench/OpenLink";
import { mountLesson } from "./mountLesson";

/** On a page with no Python, the learner is probably about to open one that has. */
const LINGER_MS = 2500;

export function showViews(page: PageData, assets: Assets, python: Python | null): void {
  const { lab, course } = page;
  const lms = page.isPackage ? launchedBy() : undefined;
  const saved = new CourseStore(course, undefined, lms && checksum(lms.account, 16));
  const sync = lms ? new Sync(lms, saved) : null;
  saved.watchWindow();
  const exercises =
    lab && python ? lab.exercises.map((data) => new Exercise(data, python, saved, assets)) : [];
  const links = new Links(page, exercises);
  if (lab) mountLesson(page, lab, saved, python, exercises, links);
  mount("[data-open-link]", () => <OpenLink links={links} />);
  // A look at someone else's code is not where the reader left off.
  if (!links.ledHere && course.labs.some(({ id }) => id === lab?.id)) {
    saved.learner.update((known) => ({ ...known, lastLab: lab?.id }));
  }

  mount("[data-my-work]", () => (
    <>
      {page.isPackage ? <LmsStatus sync={sync} /> : <Offline />}
      <MyWork saved={saved}>{page.isPackage && <LmsDetails sync={sync} />}</MyWork>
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

  if (sync) {
    mount("[data-lms-notices]", () => <LmsNotices sync={sync} />);
    sync.start();
    watchFrame(sync);
  }
  // A package's address changes with each upload, so every offline copy would be left behind.
  if (page.isPackage) return;
  const mayDownload = python?.settled ?? new Promise((resolve) => setTimeout(resolve, LINGER_MS));
  keepOffline(assets, page.siteVersion, mayDownload);
}
