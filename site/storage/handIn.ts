/** The hand-in, for a teacher. */

import { page } from "../protocol/page";
import { download, fileStem } from "../ui/files";
import { labStore, learner } from "./course";
import type { HandIn } from "./format";

export function downloadHandIn(): void {
  const { name, id } = learner.current.value;
  const labs: HandIn["labs"] = {};
  for (const lab of page.course.labs) {
    const { draft, bestTry, work } = labStore(lab.id);
    const written = Object.entries(work.current.value.written);
    labs[lab.id] = {
      code: draft?.code ?? null,
      at: draft?.at,
      written: Object.fromEntries(written.map(([key, { text }]) => [key, text])),
      answers: bestTry?.answers ?? {},
    };
  }
  const handIn: HandIn = {
    kind: "steplab-hand-in",
    format: 1,
    course: { id: page.course.id, title: page.course.title },
    at: Date.now(),
    learner: { name: name.trim(), id: id.trim() },
    labs,
  };
  const file = `${fileStem(`${name} ${id}`)}-${siteStem()}-hand-in.json`;
  download(file, JSON.stringify(handIn, null, 1));
}

/** Tells apart the downloads of two courses, and of two one-file labs of one course. */
export function siteStem(): string {
  const [first, second] = page.course.labs;
  return fileStem(first && !second ? first.id : page.course.title);
}
