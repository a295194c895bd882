/** The stepper's sentences. `Backticks` mark code. */

import type { Limit } from "../protocol/steps";
import type { RecordedObject } from "../state/stepsHistory";
import type { Group, Variable } from "../state/stepsMoment";
import type { Trace } from "../state/stepsTrace";

export const counted = (count: number): string => count.toLocaleString("en");

/** What happens at a step. For a return, a yield or an error, its value is shown after this. */
export function happening(trace: Trace, at: number, namesFile: boolean): string {
  const { kind, call, line } = trace.step(at);
  const { name, file } = call;
  switch (kind) {
    case "item":
      return `The comprehension on line ${line} has done one more item.`;
    case "raise":
      return `Line ${line} raises an error:`;
    case "yield":
      return name ? `\`${name}\` pauses on line ${line}, and yields:` : `Line ${line} waits.`;
    case "return":
      if (name) return `\`${name}\` ends on line ${line}, and returns:`;
      return call.caller ? `\`${file}\` has run to its end.` : "The program has finished.";
    case "line":
      if (name && call.steps[0] === at) return `Now in \`${name}\`. Line ${line} is about to run.`;
      if (namesFile) return `Line ${line} of \`${file}\` is about to run.`;
      return `Line ${line} is about to run.`;
  }
}

export function whyCut(limit: Limit, steps: number): string {
  const first = `These are only the first ${counted(steps)} steps.`;
  return {
    steps: `${first} Is there a loop that never ends?`,
    turns: `${first} Check gave up on this loop. What should end it?`,
    depth: `${first} The calls go very deep. Which case should return without a new call?`,
    time: `${first} The program takes too long to record.`,
    size: `${first} The program changes too much data to record.`,
    output: `${first} The program keeps printing. Is there a loop that never ends?`,
    fault: `${first} The program has a value that cannot be recorded.`,
  }[limit];
}

export function heading({ call, isGlobal, waitingAt }: Group, isAlone: boolean): string {
  if (isAlone && isGlobal) return "Variables";
  if (waitingAt === undefined) return isGlobal ? "Global variables" : `In \`${call.name}\``;
  if (isGlobal) return `Global variables, while line ${waitingAt} waits`;
  return `In \`${call.name}\`, waiting on line ${waitingAt}`;
}

export function sameAs({ sameAs }: Variable, group: Group, kind: string): string {
  if (!sameAs) return "";
  const { name, group: home } = sameAs;
  if (home === group) return `the same ${kind} as \`${name}\``;
  if (home.isGlobal) return `the same ${kind} as the global \`${name}\``;
  return `the same ${kind} as \`${name}\` in \`${home.call.name}\``;
}

export function extent({ form, name, shape }: RecordedObject, size: number): string {
  if (form === "array") return `${name}, ${shape.map(counted).join(" × ")}`;
  if (form === "object") return "";
  return size === 1 ? "1 item" : `${counted(size)} items`;
}
