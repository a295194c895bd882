/**
 * Format 1 of what the LMS keeps in `cmi.suspend_data`: "1", and then JSON, deflated with zlib and
 * written in base64url. Every later release must read it. The names are short to leave room for code.
 */

import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import * as v from "valibot";
import { fromBase64Url, toBase64Url } from "../storage/encoding";
import { type Patch, PatchSchema } from "./patch";

/** SCORM 1.2 allows 4,096, and a retry adds one. */
export const MAX_CHARACTERS = 4095;

/** A text's checksum, and then the text, whole or as a patch, unless it did not fit. */
const TextSchema: v.GenericSchema<unknown, Text> = v.tuple([
  v.string(),
  v.optional(v.union([v.string(), PatchSchema])),
]);
export type Text = [sum: string, text?: string | Patch];

/** The key of an exercise's code among its texts. A written answer's is its id. */
export const CODE = "";

/** A version here is the start of one. */
const EntrySchema = v.looseObject({
  /** The version that passed. */
  p: v.optional(v.string()),
  /** The best score, and its version. */
  b: v.optional(v.tuple([v.pipe(v.number(), v.minValue(0), v.maxValue(100)), v.string()])),
  /** The last Check: a letter for each criterion, its version, and the checksum of its code. */
  c: v.optional(v.tuple([v.string(), v.string(), v.string()])),
  /** The best marked test, by the start of each question's id. A choice is given by checksum. */
  q: v.optional(v.record(v.string(), v.string())),
  /** Present once a reading has been read. */
  r: v.optional(v.number()),
  t: v.optional(v.record(v.string(), TextSchema)),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

const SuspendedSchema = v.looseObject({
  /** Tells this record from those of the learner's other activities and attempts. */
  id: v.optional(v.string()),
  /** By the id of the lab or the exercise. */
  labs: v.record(v.string(), EntrySchema),
  last: v.optional(v.string()),
});
export type Suspended = v.InferOutput<typeof SuspendedSchema>;

export const STATUS_LETTERS = { passed: "p", failed: "f", blocked: "w", broken: "b" } as const;
/** After the statuses, if the file itself had an error. */
export const HAD_ERROR = "!";
export const shortVersion = (version: string): string => version.slice(0, 6);
export const shortQuestion = (id: string): string => id.slice(0, 5);

export function encode(suspended: Suspended): string {
  const bytes = zlibSync(strToU8(JSON.stringify(suspended)), { level: 9 });
  return `1${toBase64Url(bytes)}`;
}

/** What cannot be read counts as nothing. The score is not in it, and so is safe. */
export function decode(data: string): Suspended {
  try {
    const base64 = data.match(/^1([\w-]+)/)?.[1] ?? "";
    const json = strFromU8(unzlibSync(fromBase64Url(base64)));
    return v.parse(SuspendedSchema, JSON.parse(json));
  } catch {
    return { labs: {} };
  }
}
