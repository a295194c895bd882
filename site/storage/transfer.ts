/** The progress file, which moves all work between browsers. */

import * as v from "valibot";
import { t } from "../messages";
import { download, readText } from "../ui/files";
import type { CourseStore } from "./course";
import { type Progress, ProgressSchema } from "./format";
import { siteStem } from "./handIn";
import { MAX_PROGRESS_BYTES } from "./limits";
import type { Difference, Side } from "./merge";

export function progressOf(saved: CourseStore): Progress {
  const labs = saved.storedIds().map((id) => {
    const { work, history } = saved.of(id);
    return [id, { work: work.current.value, history: history.current.value }];
  });
  return {
    kind: "steplab-progress",
    format: 1,
    course: { id: saved.course.id, title: saved.course.title },
    at: Date.now(),
    labs: Object.fromEntries(labs),
  };
}

export function exportProgress(saved: CourseStore): void {
  download(`${siteStem(saved.course)}-progress.json`, JSON.stringify(progressOf(saved)));
  saved.noteDownload();
}

export interface Conflict {
  /** Of the lab or the exercise. */
  id: string;
  title: string;
  difference: Difference;
}

/** `labs` is the number in the file. A file that is refused changes nothing. */
export async function importProgress(
  saved: CourseStore,
  file: File,
): Promise<{ labs: number; conflicts: Conflict[] }> {
  const text = await readText(file, MAX_PROGRESS_BYTES);
  const { labs } = parseProgress(file.name, text, saved.course.id);
  const conflicts = saved.records.together(() =>
    Object.entries(labs).flatMap(([id, { work, history }]) => {
      const store = saved.of(id);
      store.history.update((mine) => ({ ...history, ...mine })); // For a later release's fields.
      const differences = store.takeIn(work, history.versions);
      return differences.map((difference) => ({ id, title: saved.titleOf(id), difference }));
    }),
  );
  saved.imports.value++;
  return { labs: new Set(Object.keys(labs).map((id) => id.split("/")[0])).size, conflicts };
}

export function choose(saved: CourseStore, { id, difference }: Conflict, side: Side): void {
  saved.of(id).choose(difference, side);
  saved.imports.value++;
}

function parseProgress(file: string, text: string, courseId: string): Progress {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({})), text);
  if (!json.success) throw new Error(t("{file} is damaged, or is not a progress file.", { file }));
  const { kind, format } = json.output;
  if (kind === "steplab-hand-in")
    throw new Error(t("{file} is a hand-in, not a progress file.", { file }));
  if (kind !== "steplab-progress")
    throw new Error(t("{file} is not a Steplab progress file.", { file }));
  if (typeof format === "number" && format > 1) {
    throw new Error(
      t("{file} comes from a newer version of this site. Reload, and try again.", { file }),
    );
  }
  const parsed = v.safeParse(ProgressSchema, json.output);
  if (!parsed.success) throw new Error(t("{file} is damaged.", { file }));
  if (parsed.output.course.id !== courseId) {
    const { title } = parsed.output.course;
    throw new Error(t("{file} belongs to another course: {title}.", { file, title }));
  }
  return parsed.output;
}
