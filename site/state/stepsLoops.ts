/** The turns of the loop that a step is in, and the variables that they change. */

import { countUpTo } from "../figures/sorted";
import { RESULT, type Value } from "../protocol/steps";
import type { History } from "./stepsHistory";
import type { Call, Loop, Trace } from "./stepsTrace";

/** One go through a loop, from entering it to leaving it. */
export interface Turns {
  loop: Loop;
  call: Call;
  /** The step at the loop's heading that starts each turn. */
  starts: number[];
  /** The step at which each turn is over. The last has none if the recording ends first. */
  ends: number[];
  /** The steps at which the loop is entered and is last seen. */
  first: number;
  last: number;
  /** The call's first step outside the loop, if it has one. */
  after: number | undefined;
}

const NEAR = 500;

const known = new WeakMap<Call, Turns[]>();

/** The innermost one that holds the step's line. */
export function loopAt(trace: Trace, at: number): Turns | undefined {
  const { call, line } = trace.step(at);
  const loop = trace.loops.findLast(
    ({ file, first, last }) => file === call.file && first <= line && line <= last,
  );
  if (!loop) return undefined;
  const recent = known.get(call) ?? [];
  const found =
    recent.find((each) => each.loop === loop && each.first <= at && at <= each.last) ??
    turnsOf(trace, at, loop);
  known.set(call, [found, ...recent.filter((each) => each.loop !== loop)]);
  return found;
}

/** The loop that this call is in, or else that a caller is in. */
export function runningLoop(trace: Trace, at: number): Turns | undefined {
  for (let call: Call | undefined = trace.step(at).call; call; call = call.caller) {
    const found = loopAt(trace, call.steps[countUpTo(call.steps, at) - 1] ?? at);
    if (found) return found;
  }
  return undefined;
}

export function nearestLoop(trace: Trace, at: number): Turns | undefined {
  const running = runningLoop(trace, at);
  if (running) return running;
  for (let distance = 1; distance < NEAR; distance++) {
    for (const step of [at - distance, at + distance]) {
      const found = trace.steps[step] && loopAt(trace, step);
      if (found) return found;
    }
  }
  return undefined;
}

function turnsOf(trace: Trace, at: number, loop: Loop): Turns {
  const { call } = trace.step(at);
  const isInside = (index: number | undefined) => {
    const line = index === undefined ? 0 : trace.step(index).line;
    return loop.first <= line && line <= loop.last;
  };
  let from = countUpTo(call.steps, at) - 1;
  let to = from + 1;
  while (isInside(call.steps[from - 1])) from--;
  while (isInside(call.steps[to])) to++;
  const [inside, after] = [call.steps.slice(from, to), call.steps[to]];
  const isHeading = (index: number) => trace.step(index).line === loop.first;
  const headings = inside.filter((index) => isHeading(index) && trace.step(index).kind === "line");
  const [first = at, last = at] = [inside[0], inside.at(-1)];
  // The last visit to the heading only finds that the loop is over.
  const starts = isHeading(last) ? headings.slice(0, -1) : headings;
  const leaving = after ?? (trace.step(last).kind === "line" ? undefined : last);
  const ends = [...headings.slice(1), ...(isHeading(last) || !leaving ? [] : [leaving])];
  return { loop, call, starts, ends, first, last, after };
}

export type Column = [name: string, history: History<Value | null>];

/** The call's variables that the loop changes, in the order in which it first does. */
export function columnsOf(trace: Trace, { call, first, last, after }: Turns): Column[] {
  const end = after ?? last;
  const owners = call.name ? [call.number, call.globals] : [call.globals];
  const firstChange = ([, history]: Column) => {
    const value = history.at(first);
    const edits = typeof value === "number" ? trace.objects.get(value)?.edits : undefined;
    const changes = [history.steps, edits?.steps ?? []].map((s) => s[countUpTo(s, first)]);
    return Math.min(...changes.map((step) => step ?? Number.POSITIVE_INFINITY));
  };
  return owners
    .flatMap((owner) => [...trace.variablesOf(owner)])
    .filter((column) => column[0] !== RESULT && firstChange(column) <= end)
    .sort((one, other) => firstChange(one) - firstChange(other));
}
