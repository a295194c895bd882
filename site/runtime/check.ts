/** Check, carried through the loss of an interpreter: the page and the command line share it. */

import type { CheckJob, JobEvent, Place, Problem, Result, Status } from "./protocol";
import type { Runtime } from "./runtime";

export interface Report {
  results: Result[];
  /** What stopped the file's own top-level code. The lab is then not passed. */
  problem: Problem | null;
  stopped: boolean;
}

export async function check(
  runtime: Runtime,
  job: CheckJob,
  criteria: string[],
  place: Place,
  listen: (event: JobEvent) => void,
  signal?: AbortSignal,
): Promise<Report> {
  const report: Report = { results: [], problem: null, stopped: false };
  const earlier: Record<string, Status> = Object.create(null);
  let stopAt: number | undefined;
  let resumed = false;

  function receive(event: JobEvent): void {
    if (event.type === "result") {
      const { id, status } = event.result;
      if (id in earlier || !criteria.includes(id)) return;
      earlier[id] = status;
      report.results.push(event.result);
    } else if (event.type === "problem") {
      if (report.problem) return;
      report.problem = event.problem;
    } else if (resumed && ["output", "figure", "restart"].includes(event.type)) {
      return; // The top of the file runs again, and has been shown already.
    }
    listen(event);
  }

  function fail(id: string, problem: Problem): void {
    const place = problem.line ? ` on line ${problem.line}` : "";
    const message = `Your code stopped${place}. ${problem.summary}. ${problem.advice}`;
    const blank = {
      status: "failed" as const,
      mistake: null,
      advice: "",
      printed: "",
      pictures: [],
    };
    receive({ type: "result", result: { id, message, line: problem.line, ...blank } });
  }

  const open = () => criteria.filter((id) => !(id in earlier));
  const settled = () => job.failFast && report.results.some(({ status }) => status !== "passed");
  while (open().length && !settled()) {
    const next = () => ({ ...job, earlier, stopAt });
    const outcome = await runtime.perform(next, place, receive, signal);
    if (outcome.type === "stopped") return { ...report, stopped: true };
    if (outcome.type === "done") break;
    resumed = true;
    const { problem, stage } = outcome;
    if (open().includes(stage)) {
      fail(stage, problem);
    } else if (problem.line && !stage && problem.line < (stopAt ?? Number.POSITIVE_INFINITY)) {
      stopAt = problem.line;
      receive({ type: "problem", problem });
    } else {
      receive({ type: "problem", problem });
      for (const id of open()) fail(id, problem);
    }
  }
  return report;
}

export function isPass(report: Omit<Report, "stopped">, criteria: string[]): boolean {
  const passed = report.results.filter((result) => result.status === "passed");
  return !report.problem && passed.length === criteria.length;
}
