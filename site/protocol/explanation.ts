/** Where to look in a program that failed. pylib/steplab/runner/explaining makes these. */

import * as v from "valibot";

const text = v.pipe(v.string(), v.maxLength(2000));
const few = <S extends v.GenericSchema>(schema: S) => v.pipe(v.array(schema), v.maxLength(10));
const lines = few(v.pipe(v.number(), v.safeInteger()));

const RepairSchema = v.object({
  file: text,
  /** The whole file, repaired. It is for confirming the repair, and is never shown. */
  code: v.string(),
  lines,
  where: text,
  /** What sort of change each one is. */
  changes: few(text),
});
export type Repair = v.InferOutput<typeof RepairSchema>;

export const ExplanationSchema = v.object({
  /** What the failing run shows. */
  observations: few(text),
  /** The lines that those are about. */
  file: text,
  lines,
  repair: v.nullable(RepairSchema),
});
export type Explanation = v.InferOutput<typeof ExplanationSchema>;
