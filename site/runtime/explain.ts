/** Looks for where a failed Check went wrong. The page and the command line share it. */

import type { Explanation, Repair } from "../protocol/explanation";
import type { CheckJob, JobEvent, Result, Workspace } from "../protocol/worker";
import { check, type Findings } from "./check";
import type { Runtime } from "./runtime";

/** With the Check that confirms a repair, it all takes about two. */
const SEARCH_SECONDS = 1.7;
/** These leave nothing to run, or would end the worker again. */
const BEYOND_HELP = /^(rule|syntax|crash|not-reached|faulty-check)$/;

export const firstFailure = ({ results }: Findings): Result | undefined =>
  results.find(({ status }) => status === "failed");

/**
 * Explains the first failure of `job`, which ended in `findings`. It calls `show` with what the
 * run shows, and again if it finds a repair. What a search claims is not taken on trust: the
 * repaired files must pass a Check of their own, in a clean interpreter.
 */
export async function explain(
  runtime: Pick<Runtime, "perform">,
  job: CheckJob,
  findings: Findings,
  workspace: Workspace,
  show: (explanation: Explanation) => void,
  signal?: AbortSignal,
): Promise<void> {
  const [failure, { problem }] = [firstFailure(findings), findings];
  if (!failure || BEYOND_HELP.test(failure.cause ?? "")) return;
  // The file would run again, into the same end.
  if (problem && problem.cause !== "error") return;
  let found = undefined as Explanation | undefined;
  const listen = (event: JobEvent) => {
    if (event.type !== "explanation" || signal?.aborted) return;
    found = event.explanation;
    show({ ...found, repair: null });
  };
  const search = {
    ...job,
    kind: "explain",
    criterion: failure.id,
    case: failure.case ?? 0,
    isEndless: /^(time|memory|endless-loop)$/.test(failure.cause ?? ""),
    seconds: SEARCH_SECONDS,
  } as const;
  await runtime.perform(search, workspace, listen, signal);

  async function isConfirmed({ file, code }: Repair, id: string): Promise<boolean> {
    const passed = findings.results.filter(({ status }) => status === "passed");
    const only = [id, ...passed.map((result) => result.id)];
    const files = { ...job.files, [file]: code };
    const trial = { ...job, files, only, failFast: true, secondTry: false };
    const criteria = only.map((id) => ({ id, points: 1 }));
    const report = await check(runtime, trial, criteria, workspace, () => {}, signal);
    const passes = report.results.filter(({ status }) => status === "passed").length;
    return passes === only.length && !signal?.aborted && !(report.problem && !problem);
  }

  const repair = found?.repair;
  if (found && repair && repair.file in job.files && (await isConfirmed(repair, failure.id))) {
    show(found);
  }
}
