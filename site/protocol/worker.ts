/** What crosses between a host (the page, or Node) and the worker that holds Python. */

import * as v from "valibot";

export interface Bundle {
  /** A gzipped zip to unpack at the root. Without one, the bundle only imports `preload`. */
  file?: string;
  requires: string[];
  /** The modules whose import asks for this bundle. */
  modules: string[];
  /** Imported once, when the bundle is installed. */
  preload: string[];
}

/** The runtime files of one site. */
export interface RuntimeManifest {
  worker: string;
  wasm: string;
  /** Without one, Python starts the slow way, from the `boot` bundles. */
  snapshot?: string;
  /** The bundles that Python cannot start without. */
  boot: string[];
  bundles: Record<string, Bundle>;
  /** The names that a learner may install. */
  packages: string[];
}

export const BRIDGE = "bridge";

/** Where a job runs: the lab's own files, and the bundles that it is known to need. */
export interface Workspace {
  folder: string;
  files?: string;
  needs: string[];
}

/** A lab as the grader sees it. Only pylib/steplab/runner reads the other fields. */
export interface CheckSpec {
  module: string;
  timeLimit: number;
}

/** pylib/steplab/runner/jobs.py does these. The build's own jobs add fields for Python alone. */
export type Job =
  | { kind: "run"; code: string; seed: number; typed?: string }
  | ({ kind: "picture"; code: string; drawing: string; values: object } & CheckSpec)
  | CheckJob;

export interface CheckJob {
  kind: "check";
  code: string;
  lab: CheckSpec;
  seed: number;
  earlier?: Record<string, Status>;
  stopAt?: number;
  failFast?: boolean;
  /** Whether a time limit that runs out starts the Check again, once. */
  secondTry?: boolean;
}

export type ToWorker =
  | { type: "boot"; wasm: Uint8Array<ArrayBuffer>; snapshot?: Uint8Array; archives: Uint8Array[] }
  | { type: "install"; archives: Uint8Array[]; request?: string; bridge: boolean }
  | { type: "job"; request: string }
  | { type: "typed"; line: string };

const text = v.pipe(
  v.string(),
  v.transform((value) => value.slice(0, 5000)),
);
const line = v.pipe(v.number(), v.safeInteger());

export const StatusSchema = v.picklist(["passed", "failed", "blocked", "broken"]);
export type Status = v.InferOutput<typeof StatusSchema>;

/** Why something did not pass. docs/interfaces.md says what each means. */
export const CauseSchema = v.picklist([
  "wrong-value",
  "wrong-output",
  "unusable-result",
  "missing-name",
  "parameters",
  "syntax",
  "error",
  "endless-loop",
  "time",
  "memory",
  "crash",
  "blocked",
  "not-reached",
  "faulty-check",
]);

/** Results and problems are also stored, and older ones lack the fields that have a default. */
const orNull = <S extends v.GenericSchema>(schema: S) => v.optional(v.nullable(schema), null);

/** pylib/steplab/grader/results.py makes these. */
export const ResultSchema = v.object({
  id: text,
  status: StatusSchema,
  cause: orNull(CauseSchema),
  blockedBy: orNull(text),
  file: orNull(text),
  line: v.nullable(line),
  message: text,
  /** The id and the parameters that `message` was made from. */
  messageData: orNull(v.object({ id: text, params: v.record(v.string(), v.unknown()) })),
  mistake: v.nullable(text),
  advice: text,
  /** For the teacher. */
  note: v.optional(text, ""),
  printed: text,
  pictures: v.pipe(v.array(v.unknown()), v.maxLength(8)),
});
export type Result = v.InferOutput<typeof ResultSchema>;

export const ProblemSchema = v.object({
  cause: v.optional(CauseSchema, "error"),
  summary: text,
  advice: text,
  line: v.nullable(line),
  trace: v.pipe(v.array(v.object({ line, function: text, source: text })), v.maxLength(20)),
});
export type Problem = v.InferOutput<typeof ProblemSchema>;

const event = <const T extends string, const E extends v.ObjectEntries>(type: T, entries: E) =>
  v.object({ type: v.literal(type), ...entries });

/** Learner code can write to the channel, so the host believes nothing that it has not parsed. */
export const EventsSchema = v.array(
  v.variant("type", [
    event("output", { stream: v.picklist(["out", "err", "note"]), text: v.string() }),
    event("figure", { figure: v.unknown() }),
    event("control", { control: v.unknown() }),
    event("problem", { problem: ProblemSchema }),
    event("result", { result: ResultSchema }),
    event("ask", {}),
    event("line", { line }),
    event("deadline", { seconds: v.nullable(v.number()), stage: text }),
    event("data", { data: v.unknown() }),
    event("fault", { file: text, line: v.nullable(line), message: text, criterion: orNull(text) }),
    event("done", { reusable: v.boolean() }),
    event("need", { bundle: text, reusable: v.boolean() }),
    event("crash", { cause: v.picklist(["recursion", "exit", "time", "other"]), detail: text }),
  ]),
);
export type WorkerEvent = v.InferOutput<typeof EventsSchema>[number];
export type Ending = Extract<WorkerEvent, { type: "done" | "need" | "crash" }>;

export type JobEvent =
  | Exclude<WorkerEvent, Ending>
  /** The job starts again with another bundle, and will repeat its output so far. */
  | { type: "restart" }
  /** The Check starts again from nothing: drop its results too. */
  | { type: "again" };
