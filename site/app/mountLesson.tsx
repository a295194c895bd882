/** Brings a lesson's plain HTML to life: its workbench, pictures, examples, answers and test. */

import { Example } from "../lesson/Example";
import { Picture } from "../lesson/Picture";
import { Quiz } from "../lesson/Quiz";
import { mountWritten } from "../lesson/Written";
import type { LabData } from "../protocol/page";
import { Session } from "../state/exercise";
import type { Python } from "../state/python";
import { mount } from "../ui/mount";
import { Workbench } from "../workbench/Workbench";

const PYTHON_FIRST_MS = 1200;

export function mountLesson(lab: LabData, python: Python): void {
  const session = new Session(lab, python);
  mount("#lab", (box) => <Workbench session={session} task={box.dataset.task} />);
  const picture = (box: HTMLElement) => {
    const data = lab.pictures[Number(box.dataset.picture)];
    return data && <Picture data={data} session={session} />;
  };
  mount('[data-picture="0"]', picture);
  const mountTheRest = () => {
    mount('[data-picture]:not([data-picture="0"])', picture);
    mount(".example", (box, index) => (
      <Example
        python={python}
        number={index + 1}
        listing={box.querySelector(".code") as HTMLElement}
        quoted={box.querySelector(".example-output")?.textContent ?? ""}
      />
    ));
    mount("[data-quiz]", () => (
      <Quiz quiz={lab.quiz} passMark={session.outline?.passMark ?? 0} store={session.store} />
    ));
  };
  if (document.querySelector(":target") || scrollY > 0) mountTheRest();
  else onFirstScroll(mountTheRest);
  for (const box of document.querySelectorAll<HTMLElement>("[data-written]")) {
    mountWritten(box, session.store);
  }
  addEventListener("hashchange", unfoldTarget);
  unfoldTarget();
}

/** What is further down the page leaves the processor to Python for a moment, unless it is wanted. */
function onFirstScroll(act: () => void): void {
  const once = () => {
    clearTimeout(timer);
    removeEventListener("scroll", once);
    act();
  };
  const timer = setTimeout(once, PYTHON_FIRST_MS);
  addEventListener("scroll", once);
}

function unfoldTarget(): void {
  document.querySelector("details:target")?.setAttribute("open", "");
}
