/** The progress file, which moves all work between browsers. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { page } from "../protocol/page";
import { download, readText } from "../ui/files";
import { labStore, noteDownload, records, storedLabs } from "./course";
import { type Progress, ProgressSchema } from "./format";
import { siteStem } from "./handIn";
import { MAX_PROGRESS_BYTES } from "./limits";
import type { Difference, Side } from "./merge";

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
  download(`${siteStem()}-progress.json`, JSON.stringify(progress));
  noteDownload();
}

export interface Conflict {
  lab: string;
  title: string;
  difference: Difference;
}

/** `labs` is the number in the file. A file that is refused changes nothing. */
export async function importProgress(file: File): Promise<{ labs: number; conflicts: Conflict[] }> {
  const { labs } = parseProgress(file.name, await readText(file, MAX_PROGRESS_BYTES));
  const conflicts = records.together(() =>
    Object.entries(labs).flatMap(([lab, { work, history }]) => {
      const title = page.course.labs.find(({ id }) => id === lab)?.title ?? lab;
      const differences = labStore(lab).takeIn(work, history.versions);
      return differences.map((difference) => ({ lab, title, difference }));
    }),
  );
  imports.value++;
  return { labs: Object.keys(labs).length, conflicts };
}

export function choose({ lab, difference }: Conflict, side: Side): void {
  labStore(lab).choose(difference, side);
  imports.value++;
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
