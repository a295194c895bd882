/** The hand-in, for a teacher. */

import type { CourseData } from "../protocol/page";
import { download, fileStem } from "../ui/files";
import type { CourseStore } from "./course";
import type { HandedInLab, HandIn } from "./format";
import { fromListing } from "./listing";

export function handInOf(saved: CourseStore): HandIn {
  const { course } = saved;
  const { name, id } = saved.learner.current.value;
  const ids = new Set(saved.ids);
  // Also an exercise that its lab no longer has, so that `grade` can tell the teacher.
  for (const stored of saved.storedIds()) if (ids.has(stored.replace(/\/.*/, ""))) ids.add(stored);
  return {
    kind: "steplab-hand-in",
    format: 1,
    course: { id: course.id, title: course.title },
    at: Date.now(),
    learner: { name: name.trim(), id: id.trim() },
    labs: Object.fromEntries([...ids].map((each) => [each, handedIn(saved, each)])),
  };
}

export function downloadHandIn(saved: CourseStore): void {
  const handIn = handInOf(saved);
  const { name, id } = handIn.learner;
  const file = `${fileStem(`${name} ${id}`)}-${siteStem(saved.course)}-hand-in.json`;
  download(file, JSON.stringify(handIn, null, 1));
}

/** Tells apart the downloads of two courses, and of two one-file labs of one course. */
export function siteStem({ labs: [first, second], title }: CourseData): string {
  return fileStem(first && !second ? first.id : title);
}

function handedIn(saved: CourseStore, id: string): HandedInLab {
  const { draft, bestTry, work } = saved.of(id);
  const entry = saved.exercises.find((exercise) => exercise.id === id)?.entry ?? "main.py";
  const { [entry]: code = null, ...files } = draft ? fromListing(draft.code, entry) : {};
  const written = Object.entries(work.current.value.written);
  return {
    code,
    files: Object.keys(files).length ? files : undefined,
    at: draft?.at,
    written: Object.fromEntries(written.map(([key, { text }]) => [key, text])),
    answers: bestTry?.answers ?? {},
  };
}
