/**
 * Code as its difference from the starter: the learner's own lines, and runs of the starter's.
 *
 * The starter as a compression dictionary would be smaller, but unreadable once the teacher had
 * edited it. A run is found again by its first and last lines, so the learner's lines always
 * come back, among those of whatever starter there is then.
 */

import * as v from "valibot";
import { checksum } from "../storage/encoding";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Where it starts, how many lines it has, and the checksums of its first and its last. */
const RunSchema = v.tuple([count, count, v.string(), v.string()]);
type Run = v.InferOutput<typeof RunSchema>;

export const PatchSchema = v.array(v.union([v.string(), RunSchema]));
export type Patch = v.InferOutput<typeof PatchSchema>;

/** A run of fewer characters costs more than it saves. */
const SHORTEST_RUN = 30;

const anchor = (line = "") => checksum(line, 3);

export function toPatch(code: string, starter: string): Patch {
  const [lines, given] = [code.split("\n"), starter.split("\n")];
  const patch: Patch = [];
  for (let at = 0; at < lines.length; ) {
    const run = longestRun(lines, at, given);
    const [last, line] = [patch.at(-1), lines[at] ?? ""];
    if (run) patch.push(run);
    else if (typeof last === "string") patch[patch.length - 1] = `${last}\n${line}`;
    else patch.push(line);
    at += run ? run[1] : 1;
  }
  return patch;
}

export function fromPatch(patch: Patch, starter: string): string {
  const given = starter.split("\n");
  const anchors = given.map(anchor);
  const nearest = (wanted: string, near: number, from = 0) =>
    anchors
      .flatMap((each, at) => (each === wanted && at >= from ? at : []))
      .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
  const linesOf = ([was, length, first, last]: Run) => {
    const start = nearest(first, was);
    const end = nearest(last, (start ?? was) + length - 1, start) ?? (start ?? was) + length - 1;
    return given.slice(start ?? Math.max(0, end - length + 1), end + 1);
  };
  return patch.flatMap((part) => (typeof part === "string" ? part : linesOf(part))).join("\n");
}

/** It starts and ends on a line that is not blank, since those can be told apart. */
function longestRun(lines: string[], at: number, given: string[]): Run | undefined {
  if (!lines[at]?.trim()) return undefined;
  let [start, length] = [0, 0];
  for (let from = 0; from < given.length; from++) {
    let same = 0;
    while (at + same < lines.length && lines[at + same] === given[from + same]) same++;
    while (same && !lines[at + same - 1]?.trim()) same--;
    if (same > length) [start, length] = [from, same];
  }
  const run = given.slice(start, start + length);
  if (run.join("").length < SHORTEST_RUN) return undefined;
  return [start, length, anchor(run[0]), anchor(run.at(-1))];
}
