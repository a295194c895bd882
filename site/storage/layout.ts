/** Where the learner has put the workbench's borders. It is no work, so a refusal is ignored. */

import { signal } from "@preact/signals";
import * as v from "valibot";

const KEY = "steplab:layout";
const percent = (usual: number) =>
  v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), usual);

/** Each is the percentage of the room that the part before a border has. */
const LayoutSchema = v.looseObject({
  format: v.literal(1),
  lesson: percent(45),
  editor: percent(58),
  /** The editor beside the results, when they have the whole window. */
  wideEditor: percent(62),
});
export type Border = "lesson" | "editor" | "wideEditor";

export const USUAL_LAYOUT = v.parse(LayoutSchema, { format: 1 });

function stored(): typeof USUAL_LAYOUT {
  try {
    return v.parse(LayoutSchema, JSON.parse(localStorage.getItem(KEY) ?? ""));
  } catch {
    return USUAL_LAYOUT;
  }
}

export const layout = signal(stored());

export function moveBorder(border: Border, share: number): void {
  layout.value = { ...layout.value, [border]: share };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [border]: share }));
  } catch {}
}
