/**
 * Format 1 of what learners store; docs/interfaces.md describes it. Every later release must
 * read it, so a field may be added with a default, but never changed or removed.
 */

import * as v from "valibot";
import { ProblemSchema, ResultSchema } from "../protocol/worker";

/** Milliseconds since 1970. */
const at = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const answers = v.record(v.string(), v.string());

/** `starter` is the id of the starter that the code began from, and `tab` the page that wrote it. */
const DraftSchema = v.object({ code: v.string(), at, starter: v.string(), tab: v.string() });
export type Draft = v.InferOutput<typeof DraftSchema>;

export const WorkSchema = v.looseObject({
  format: v.literal(1),
  draft: v.optional(DraftSchema),
  check: v.optional(
    v.object({
      code: v.string(),
      at,
      version: v.string(),
      results: v.array(ResultSchema),
      problem: v.nullable(ProblemSchema),
    }),
  ),
  pass: v.optional(v.object({ at, version: v.string() })),
  hints: v.optional(v.record(v.string(), v.number()), {}),
  written: v.optional(v.record(v.string(), v.object({ text: v.string(), at })), {}),
  /** Further versions of each written answer, from another browser or tab. */
  otherAnswers: v.optional(v.record(v.string(), v.array(v.string())), {}),
  test: v.optional(v.object({ answers, at, marked: v.boolean() })),
  bestTest: v.optional(v.object({ answers, at, right: v.number(), total: v.number() })),
});
export type Work = v.InferOutput<typeof WorkSchema>;

const VersionSchema = v.object({
  code: v.string(),
  at,
  reason: v.picklist(["checked", "replaced", "other-tab", "imported"]),
  /** An earlier visit's code, which the learner has gone on from. */
  superseded: v.optional(v.boolean()),
  /** How many criteria passed, of `total`. */
  passed: v.optional(v.number()),
  total: v.optional(v.number()),
  score: v.optional(v.nullable(v.number())),
  /** The version of the lab that gave `score`. */
  lab: v.optional(v.string()),
});
export type Version = v.InferOutput<typeof VersionSchema>;

export const HistorySchema = v.looseObject({
  format: v.literal(1),
  /** Newest first. */
  versions: v.optional(v.array(VersionSchema), []),
});

export const ProgressSchema = v.object({
  kind: v.literal("steplab-progress"),
  format: v.literal(1),
  course: v.object({ id: v.string(), title: v.string() }),
  at,
  labs: v.record(v.string(), v.object({ work: WorkSchema, history: HistorySchema })),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const LearnerSchema = v.looseObject({
  format: v.literal(1),
  name: v.optional(v.string(), ""),
  id: v.optional(v.string(), ""),
  /** The lab that was opened last. */
  lastLab: v.optional(v.string()),
});

/** It holds no verdict: `steplab grade` works those out again. */
export interface HandIn {
  kind: "steplab-hand-in";
  format: 1;
  course: { id: string; title: string };
  at: number;
  learner: { name: string; id: string };
  labs: Record<string, HandedInLab>;
}

interface HandedInLab {
  code: string | null;
  /** When the code was last changed. */
  at?: number;
  written: Record<string, string>;
  /** Of the best marked try. */
  answers: Record<string, string>;
}
