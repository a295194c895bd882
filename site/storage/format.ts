/**
 * Format 1 of what learners store; docs/interfaces.md describes it. Every later release must
 * read it, so a field may be added with a default, but never changed or removed. Every object is
 * loose, so that a tab that was opened before an update keeps what a newer one wrote.
 */

import * as v from "valibot";
import { type Files, ProblemSchema, ResultSchema, StepSchema } from "../protocol/worker";

/** Milliseconds since 1970. */
const at = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const answers = v.record(v.string(), v.string());

const cause = v.optional(v.nullable(v.string()), null);
const StoredResult = v.looseObject({ ...ResultSchema.entries, cause });
const trace = v.array(v.looseObject(StepSchema.entries));
const StoredProblem = v.looseObject({ ...ProblemSchema.entries, cause, trace });
export type SavedResult = v.InferOutput<typeof StoredResult>;
export type SavedProblem = v.InferOutput<typeof StoredProblem>;

/**
 * Each stored `code` is a listing: see listing.ts. `starter` is the id of the starter that the code
 * began from, and `tab` the page that wrote it.
 */
const DraftSchema = v.looseObject({ code: v.string(), at, starter: v.string(), tab: v.string() });
export type Draft = v.InferOutput<typeof DraftSchema>;

export const WorkSchema = v.looseObject({
  format: v.literal(1),
  draft: v.optional(DraftSchema),
  check: v.optional(
    v.looseObject({
      code: v.string(),
      at,
      version: v.string(),
      results: v.array(StoredResult),
      problem: v.nullable(StoredProblem),
    }),
  ),
  pass: v.optional(v.looseObject({ at, version: v.string() })),
  /** The best score of any Check of one version. */
  best: v.optional(v.looseObject({ score: v.number(), version: v.string() })),
  hints: v.optional(v.record(v.string(), v.number()), {}),
  written: v.optional(v.record(v.string(), v.looseObject({ text: v.string(), at })), {}),
  /** Further versions of each written answer, from another browser or tab. */
  otherAnswers: v.optional(v.record(v.string(), v.array(v.string())), {}),
  test: v.optional(v.looseObject({ answers, at, marked: v.boolean() })),
  bestTest: v.optional(v.looseObject({ answers, at, right: v.number(), total: v.number() })),
  /** When the end of a reading was reached. */
  read: v.optional(at),
});
export type Work = v.InferOutput<typeof WorkSchema>;

export type Reason = "checked" | "replaced" | "other-tab" | "imported";

const VersionSchema = v.looseObject({
  code: v.string(),
  at,
  /** A `Reason`, or one that a later release knows. */
  reason: v.string(),
  /** An earlier visit's code, which the learner has gone on from. */
  superseded: v.optional(v.boolean()),
  /** How many criteria passed, of `total`. */
  passed: v.optional(v.number()),
  total: v.optional(v.number()),
  score: v.optional(v.nullable(v.number())),
  /** Whether the top-level code stopped with an error. */
  hadError: v.optional(v.boolean()),
  /** The version of the lab that gave `score`. */
  lab: v.optional(v.string()),
});
export type Version = v.InferOutput<typeof VersionSchema>;

export const HistorySchema = v.looseObject({
  format: v.literal(1),
  /** Newest first. */
  versions: v.optional(v.array(VersionSchema), []),
});

export const ProgressSchema = v.looseObject({
  kind: v.literal("steplab-progress"),
  format: v.literal(1),
  course: v.looseObject({ id: v.string(), title: v.string() }),
  at,
  labs: v.record(v.string(), v.looseObject({ work: WorkSchema, history: HistorySchema })),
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

export interface HandedInLab {
  /** The entry file. */
  code: string | null;
  /** The other files that the learner has changed. */
  files?: Files;
  /** When the code was last changed. */
  at?: number;
  written: Record<string, string>;
  /** Of the best marked try. */
  answers: Record<string, string>;
}
