/** Runs Check, and goes on in a new worker if one dies. The page and the command line share it. */

import { t } from "../messages";
import type { Worth } from "../protocol/page";
import type { CheckJob, JobEvent, Problem, Result, Status, Workspace } from "../protocol/worker";
import { type Grade, gradeOf } from "../scoring/score";
import type { Runtime } from "./runtime";

export interface Findings {
  results: Result[];
  /** What stopped the file's own top-level code. */
  problem: Problem | null;
}

export interface Report extends Findings, Grade {
  stopped: boolean;
}

type Listener = (event: JobEvent) => void;

/**
 * Time limits go by the clock, so a computer that stalls can use one up. With `job.secondTry`, the
 * first limit that runs out is not reported: the whole Check starts again, after an `again` event.
 */
export async function check(
  runtime: Pick<Runtime, "perform">,
  job: CheckJob,
  criteria: Worth[],
  workspace: Workspace,
  listen: Listener,
  signal?: AbortSignal,
): Promise<Report> {
  if (job.secondTry) {
    const first = new AbortController();
    const stop = () => first.abort();
    signal?.addEventListener("abort", stop);
    const watch: Listener = (event) => {
      if (isTimeUp(event)) stop();
      if (!first.signal.aborted) listen(event);
    };
    const report = await checkOnce(runtime, job, criteria, workspace, watch, first.signal);
    signal?.removeEventListener("abort", stop);
    if (!first.signal.aborted || signal?.aborted) return report;
    listen({ type: "again" });
  }
  return checkOnce(runtime, job, criteria, workspace, listen, signal);
}

/** The report of a Check that went no further. Each criterion that has no result fails. */
export function concluded({ results, problem }: Findings, criteria: Worth[]): Report {
  const all = criteria.map(
    ({ id }) => results.find((result) => result.id === id) ?? notReached(id),
  );
  return { results: all, problem, stopped: false, ...gradeOf({ results: all, problem }, criteria) };
}

function isTimeUp(event: JobEvent): boolean {
  if (event.type === "result") return event.result.cause === "time";
  return event.type === "problem" && event.problem.cause === "time";
}

async function checkOnce(
  runtime: Pick<Runtime, "perform">,
  job: CheckJob,
  criteria: Worth[],
  workspace: Workspace,
  listen: Listener,
  signal?: AbortSignal,
): Promise<Report> {
  const found: Findings = { results: [], problem: null };
  const earlier: Record<string, Status> = Object.create(null);
  const ids = criteria.map(({ id }) => id);
  const namesFile = Object.keys(job.files).length > 1;
  let stopAt: number | undefined;
  let resumed = false;

  function receive(event: JobEvent): void {
    if (event.type === "result") {
      const { id, status } = event.result;
      if (id in earlier || !ids.includes(id)) return;
      earlier[id] = status;
      found.results.push(event.result);
    } else if (event.type === "problem") {
      if (found.problem) return;
      found.problem = event.problem;
    } else if (resumed && ["output", "figure", "restart"].includes(event.type)) {
      return; // The top of the file runs again, and has been shown already.
    }
    listen(event);
  }

  const fail = (result: Result) => receive({ type: "result", result });
  const report = (stopped: boolean) => ({ ...found, stopped, ...gradeOf(found, criteria) });
  const open = () => ids.filter((id) => !(id in earlier));
  const settled = () => job.failFast && found.results.some(({ status }) => status !== "passed");
  while (open().length && !settled()) {
    const next = () => ({ ...job, earlier, stopAt });
    const outcome = await runtime.perform(next, workspace, receive, signal);
    if (outcome.type === "stopped") return report(true);
    if (outcome.type === "done") break;
    resumed = true;
    const { problem, stage, reached } = outcome;
    if (open().includes(stage)) {
      fail(lost(stage, problem, namesFile));
    } else if (reached && !stage && reached < (stopAt ?? Number.POSITIVE_INFINITY)) {
      stopAt = reached;
      receive({ type: "problem", problem });
    } else {
      receive({ type: "problem", problem });
      for (const id of open()) fail(lost(id, problem, namesFile));
    }
  }
  if (!settled()) for (const id of open()) fail(notReached(id));
  return report(false);
}

const FAILED = {
  status: "failed",
  blockedBy: null,
  case: null,
  file: null,
  line: null,
  mistake: null,
  advice: "",
  note: "",
  printed: "",
  comparison: null,
} as const;

function lost(id: string, problem: Problem, namesFile: boolean): Result {
  const { cause, file, line, summary, advice } = problem;
  const message = t("{whereItStopped} {error}. {advice}", {
    whereItStopped: whereItStopped(problem, namesFile),
    error: summary,
    advice,
  });
  const messageData = { id: "lost", params: { file, line, summary, advice } };
  return { ...FAILED, id, cause, file, line, message, messageData, pictures: [] };
}

function whereItStopped({ file, line }: Problem, namesFile: boolean): string {
  if (!line) return t("Your code stopped.");
  if (namesFile && file) return t("Your code stopped on line {line} of {file}.", { line, file });
  return t("Your code stopped on line {line}.", { line });
}

function notReached(id: string): Result {
  const [message, messageData] = [t("This was not reached."), { id: "not-reached", params: {} }];
  return { ...FAILED, id, cause: "not-reached", message, messageData, pictures: [] };
}
