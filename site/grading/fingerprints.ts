/** How a criterion failed, for grouping a class. pylib/steplab/runner/fingerprints.py sends it. */

import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A program can send these too, so each part is bounded. No mark depends on one. */
const FingerprintSchema = v.object({
  id: v.string(),
  /** Digests of what went wrong in the first case that failed, and in all that did. */
  first: count,
  every: count,
  failed: count,
  /** Null if a slow failure left some cases untried. */
  cases: v.nullable(count),
  /** What happened in the first few cases that failed. */
  headlines: v.pipe(v.array(v.pipe(v.string(), v.maxLength(600))), v.minLength(1), v.maxLength(3)),
});
export type Fingerprint = v.InferOutput<typeof FingerprintSchema>;

/** Adds `data` to `kept` if it is the first fingerprint of one of the criteria `ids`. */
export function keep(kept: Fingerprint[], data: unknown, ids: string[]): void {
  const parsed = v.safeParse(FingerprintSchema, data);
  if (!parsed.success) return;
  const { id } = parsed.output;
  if (ids.includes(id) && !kept.some((each) => each.id === id)) kept.push(parsed.output);
}
