/** Where each way of moving through a recording leads. Undefined means that it leads nowhere. */

import { countUpTo } from "../figures/sorted";
import { runningLoop } from "./stepsLoops";
import type { Step, Trace } from "./stepsTrace";

function following(trace: Trace, at: number, holds: (step: Step) => boolean): number | undefined {
  for (let index = at + 1; index <= trace.last; index++) if (holds(trace.step(index))) return index;
  return undefined;
}

const orLast = (trace: Trace, at: number, found: number | undefined) =>
  found ?? (at < trace.last ? trace.last : undefined);

/** The next step, leaving out the calls and the comprehensions of this line. */
export function over(trace: Trace, at: number): number | undefined {
  const { depth } = trace.step(at).call;
  const isBeside = ({ call, kind }: Step) =>
    call.depth < depth || (call.depth === depth && kind !== "item");
  return orLast(trace, at, following(trace, at, isBeside));
}

/** Where this call ends, with what it returns. From there, the step after it. */
export function out(trace: Trace, at: number): number | undefined {
  const { call } = trace.step(at);
  const end = call.steps.at(-1) ?? at;
  if (!call.name && !call.caller) return undefined;
  if (end > at && trace.step(end).kind !== "line") return end;
  return over(trace, end) ?? orLast(trace, at, undefined);
}

/** The start of the innermost loop's next turn, or else what follows the loop. */
export function nextTurn(trace: Trace, at: number): number | undefined {
  const loop = runningLoop(trace, at);
  if (!loop) return undefined;
  return orLast(trace, at, loop.starts[countUpTo(loop.starts, at)] ?? loop.after);
}

/** The next time that a line is about to run, or else the first time. */
export function toLine(trace: Trace, at: number, file: string, line: number): number | undefined {
  const isThere = (step: Step) =>
    step.kind === "line" && step.line === line && step.call.file === file;
  return following(trace, at, isThere) ?? following(trace, -1, isThere);
}

export function nextBreakpoint(trace: Trace, at: number): number | undefined {
  return trace.breakpoints.find((step) => step > at && step <= trace.last);
}
