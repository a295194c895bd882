/** The page that `steplab grade` drives: pylib/steplab/regrade/sandbox.py calls `grading`. */

import type { Answer, Worth } from "../protocol/page";
import type { CheckJob, JobEvent, Problem, RuntimeManifest, Workspace } from "../protocol/worker";
import { browserPlatform } from "../runtime/browser";
import { check, concluded, type Findings } from "../runtime/check";
import { Downloads } from "../runtime/downloads";
import { type Outcome, Runtime } from "../runtime/runtime";
import { countRight } from "../scoring/quiz";
import { type Fingerprint, keep } from "./fingerprints";

/** A Check that is still going reports this often, which shows that the page is alive. */
const HEARTBEAT_MS = 500;
/** Loading a package restarts the job, which counts as a step forward this many times. */
const MAX_RESTARTS = 10;

/** Once it is done, it also has the pass and the score. */
interface Trial extends Findings {
  /** Why each interpreter was lost. */
  losses: Problem[];
  fingerprints: Fingerprint[];
  /** Grows as the Check advances, and only so often, whatever the program sends. */
  steps: number;
  /** The longest time limit that was announced. A program can forge it. */
  longestLimit: number;
  done: boolean;
}

class WatchedRuntime extends Runtime {
  onLoss: (problem: Problem) => void = () => {};

  override async perform(...request: Parameters<Runtime["perform"]>): Promise<Outcome> {
    const outcome = await super.perform(...request);
    if (outcome.type === "lost") this.onLoss(outcome.problem);
    return outcome;
  }
}

const platform = browserPlatform(
  new Downloads((file, signal) => fetch(`assets/${file}`, { signal })),
);
let runtime: WatchedRuntime | undefined;
let latest: { trial: Trial; finished: Promise<unknown> } | undefined;

async function prepare(manifest: RuntimeManifest, workspace: Workspace): Promise<null> {
  runtime ??= new WatchedRuntime(manifest, platform);
  await runtime.prepare(workspace);
  return null;
}

function start(job: CheckJob, criteria: Worth[], workspace: Workspace): Promise<Trial> {
  if (!runtime) throw new Error("Call prepare first.");
  const trial: Trial = {
    results: [],
    problem: null,
    losses: [],
    fingerprints: [],
    steps: 0,
    longestLimit: 0,
    done: false,
  };
  runtime.onLoss = (problem) => trial.losses.push(problem);
  const ids = criteria.map(({ id }) => id);
  let restarts = 0;
  const listen = (event: JobEvent) => {
    if (event.type === "result") trial.results.push({ ...event.result, pictures: [] });
    if (event.type === "data") keep(trial.fingerprints, event.data, ids);
    if (event.type === "problem") trial.problem = event.problem;
    if (event.type === "result" || event.type === "problem") trial.steps += 1;
    if (event.type === "restart" && ++restarts <= MAX_RESTARTS) trial.steps += 1;
    if (event.type === "deadline") {
      trial.longestLimit = Math.max(trial.longestLimit, event.seconds ?? 0);
    }
  };
  const finished = check(runtime, job, criteria, workspace, listen).then(
    ({ results, problem, stopped, ...grade }) => Object.assign(trial, grade, { done: true }),
  );
  latest = { trial, finished };
  return follow();
}

async function follow(): Promise<Trial> {
  if (!latest) throw new Error("Call start first.");
  await Promise.race([latest.finished, new Promise((wake) => setTimeout(wake, HEARTBEAT_MS))]);
  return latest.trial;
}

/** The report of a trial that had to be ended from outside, for the reason `summary`. */
function cutShort({ results, problem }: Findings, criteria: Worth[], summary: string) {
  const ended: Problem = { cause: "crash", summary, advice: "", file: null, line: null, trace: [] };
  const { stopped, ...report } = concluded({ results, problem: problem ?? ended }, criteria);
  return report;
}

const mark = (quiz: Answer[], attempts: Record<string, string>[]) =>
  attempts.map((answers) => countRight(quiz, answers));

const calls = { prepare, start, follow, cutShort, mark };

/** Takes and gives JSON text, which crosses to Playwright far faster than objects do. */
async function grading(request: string): Promise<string> {
  const [name, ...values] = JSON.parse(request) as [keyof typeof calls, ...unknown[]];
  return JSON.stringify(await Reflect.apply(calls[name], undefined, values));
}

Object.assign(globalThis, { grading });
