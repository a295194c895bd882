/** The progress file, which moves all work between browsers, and the hand-in for a teacher. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { page } from "../page/data";
import { download, fileStem, readText } from "../page/files";
import { type HandIn, type Progress, ProgressSchema } from "./format";
import { MAX_PROGRESS_BYTES } from "./limits";
import { mergeWork } from "./merge";
import { labStore, learner, storedLabs } from "./work";

const course = { id: page.course.id, title: page.course.title };

/** Counts the imports, so that an open lab can take up what one brought. */
export const imports = signal(0);

export function exportProgress(): void {
  const labs = storedLabs().map((id) => {
    const { work, history } = labStore(id);
    return [id, { work: work.current.value, history: history.current.value }];
  });
  const progress: Progress = {
    kind: "steplab-progress",
    format: 1,
    course,
    at: Date.now(),
    labs: Object.fromEntries(labs),
  };
  download(`${fileStem(course.title)}-progress.json`, JSON.stringify(progress));
}

/** Gives the number of labs in the file. A file that is refused changes nothing. */
export async function importProgress(file: File): Promise<number> {
  const { labs } = parseProgress(file.name, await readText(file, MAX_PROGRESS_BYTES));
  for (const [id, theirs] of Object.entries(labs)) {
    const store = labStore(id);
    store.work.update((mine) => {
      const { work, displaced } = mergeWork(mine, theirs.work);
      store.remember(...displaced, ...theirs.history.versions);
      return work;
    });
  }
  imports.value++;
  return Object.keys(labs).length;
}

function parseProgress(name: string, text: string): Progress {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({})), text);
  if (!json.success) throw new Error(`${name} is damaged, or is not a progress file.`);
  const { kind, format } = json.output;
  if (kind === "steplab-hand-in") throw new Error(`${name} is a hand-in, not a progress file.`);
  if (kind !== "steplab-progress") throw new Error(`${name} is not a Steplab progress file.`);
  if (typeof format === "number" && format > 1) {
    throw new Error(`${name} comes from a newer version of this site. Reload, and try again.`);
  }
  const parsed = v.safeParse(ProgressSchema, json.output);
  if (!parsed.success) throw new Error(`${name} is damaged.`);
  if (parsed.output.course.id !== course.id) {
    throw new Error(`${name} belongs to another course: ${parsed.output.course.title}.`);
  }
  return parsed.output;
}

export function downloadHandIn(): void {
  const { name, id } = learner.current.value;
  const labs: HandIn["labs"] = {};
  for (const lab of page.course.labs) {
    const { draft, check, written, bestTest, test } = labStore(lab.id).work.current.value;
    labs[lab.id] = {
      code: (draft ?? check)?.code ?? null,
      written: Object.fromEntries(Object.entries(written).map(([key, { text }]) => [key, text])),
      answers: (bestTest ?? test)?.answers ?? {},
    };
  }
  const handIn: HandIn = {
    kind: "steplab-hand-in",
    format: 1,
    course,
    at: Date.now(),
    learner: { name: name.trim(), id: id.trim() },
    labs,
  };
  download(`${fileStem(`${name} ${id}`)}-hand-in.json`, JSON.stringify(handIn, null, 1));
}
