/** Brings a lesson's plain HTML to life: its workbench, pictures, examples, answers and test. */

import { effect } from "@preact/signals";
import type { LabData } from "../page/data";
import { mount } from "../page/mount";
import type { Python } from "../page/python";
import { MAX_WRITTEN_CHARACTERS } from "../storage/limits";
import type { LabStore } from "../storage/work";
import { Session } from "../workbench/session";
import { Workbench } from "../workbench/Workbench";
import { Example } from "./Example";
import { Picture } from "./Picture";
import { Quiz } from "./Quiz";

const PYTHON_FIRST_MS = 1200;

export function enliven(lab: LabData, python: Python): void {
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
    mount("[data-quiz]", () => <Quiz quiz={lab.quiz} store={session.store} />);
  };
  if (document.querySelector(":target") || scrollY > 0) mountTheRest();
  else onFirstScroll(mountTheRest);
  for (const box of document.querySelectorAll<HTMLElement>("[data-written]")) {
    keepWritten(
      box.dataset.written ?? "",
      box.querySelector("textarea") as HTMLTextAreaElement,
      session.store,
    );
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

function keepWritten(id: string, field: HTMLTextAreaElement, store: LabStore): void {
  field.maxLength = MAX_WRITTEN_CHARACTERS;
  effect(() => {
    const text = store.work.current.value.written[id]?.text ?? "";
    if (field.value !== text) field.value = text;
  });
  field.addEventListener("input", () => {
    const answer = { text: field.value, at: Date.now() };
    store.change(({ written }) => ({ written: { ...written, [id]: answer } }));
  });
}

function unfoldTarget(): void {
  document.querySelector("details:target")?.setAttribute("open", "");
}
