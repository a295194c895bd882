/** A recording of a program, in chunks. pylib/steplab/runner/stepping makes these. */

import * as v from "valibot";

/** A line is about to run, a comprehension has done an item, or a call ends or pauses. */
export const STEP_KINDS = ["line", "item", "return", "yield", "raise"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** The variable of a call that holds what it returned or yielded, or the text of its error. */
export const RESULT = "<result>";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = v.pipe(
  v.string(),
  v.transform((value) => value.slice(0, 2000)),
);

/** A value's text, or the number of an object. */
const value = v.union([text, whole]);
export type Value = v.InferOutput<typeof value>;

const form = v.picklist(["list", "tuple", "set", "dict", "object", "array", "opaque"]);
export type Form = v.InferOutput<typeof form>;

/** Why a recording ends before its program does. */
const limit = v.picklist(["steps", "turns", "depth", "time", "size", "output", "fault"]);
export type Limit = v.InferOutput<typeof limit>;

/**
 * Calls, objects and each file's variables are numbered from 1. Whatever starts with the index of a
 * step holds from that step on.
 */
export const ChunkSchema = v.object({
  /** Whether it starts a recording, in place of any before it. */
  first: v.boolean(),
  limit: v.nullable(limit),
  /** Three numbers a step: its kind, its call and its line. */
  steps: v.array(whole),
  /** Its number, its caller's, that of its file's variables, its file and its function. */
  calls: v.array(v.tuple([whole, whole, whole, text, text])),
  /** The step, whose variable it is, its name, and its value or null once it has gone. */
  variables: v.array(v.tuple([whole, whole, text, v.nullable(value)])),
  /**
   * Its number, its form, its class, how many items come before any that are left out, and for an
   * array its shape and how many of its columns are given.
   */
  objects: v.array(
    v.tuple([whole, form, text, whole, v.pipe(v.array(whole), v.maxLength(64)), whole]),
  ),
  /** The step, the object, its length, and a splice of its items. A key is followed by its value. */
  edits: v.array(
    v.tuple([whole, whole, whole, whole, whole, v.pipe(v.array(value), v.maxLength(1000))]),
  ),
  output: v.array(
    v.union([
      v.tuple([whole, v.picklist(["out", "err", "typed"]), v.string()]),
      // A turtle's first strokes on a canvas, and then its further ones.
      v.tuple([whole, v.picklist(["drawing", "strokes"]), v.array(v.unknown())]),
      // A picture of the variables is sent once, and is then shown by its index.
      v.tuple([whole, v.literal("illustrate"), whole]),
      v.tuple([whole, v.picklist(["figure", "illustration"]), v.unknown()]),
    ]),
  ),
  /** Its file, and its first and last lines. */
  loops: v.array(v.tuple([text, whole, whole])),
  /** The steps that called `breakpoint()`. */
  breakpoints: v.array(whole),
});
export type Chunk = v.InferOutput<typeof ChunkSchema>;
