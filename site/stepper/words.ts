/** The stepper's sentences. `Backticks` mark code. */

import { formatNumber, t, tPlural } from "../messages";
import type { Limit } from "../protocol/steps";
import type { RecordedObject } from "../state/stepsHistory";
import type { Group, Variable } from "../state/stepsMoment";
import type { Trace } from "../state/stepsTrace";

/** What happens at a step. For a return, a yield or an error, its value is shown after this. */
export function happening(trace: Trace, at: number, namesFile: boolean): string {
  const { kind, call, line } = trace.step(at);
  const { name, file } = call;
  const place = { function: name, file, line };
  switch (kind) {
    case "item":
      return t("The comprehension on line {line} has done one more item.", place);
    case "raise":
      return t("Line {line} raises an error:", place);
    case "yield":
      if (name) return t("`{function}` pauses on line {line}, and yields:", place);
      return t("Line {line} waits.", place);
    case "return":
      if (name) return t("`{function}` ends on line {line}, and returns:", place);
      if (call.caller) return t("`{file}` has run to its end.", place);
      return t("The program has finished.");
    case "line":
      if (name && call.steps[0] === at) {
        return t("Now in `{function}`. Line {line} is about to run.", place);
      }
      if (namesFile) return t("Line {line} of `{file}` is about to run.", place);
      return t("Line {line} is about to run.", place);
  }
}

export function whyCut(limit: Limit, steps: number): string {
  const first = tPlural(
    "This is only the first step.",
    "These are only the first {count} steps.",
    steps,
  );
  const why = {
    steps: t("Is there a loop that never ends?"),
    turns: t("Check gave up on this loop. What should end it?"),
    depth: t("The calls go very deep. Which case should return without a new call?"),
    time: t("The program takes too long to record."),
    size: t("The program changes too much data to record."),
    output: t("The program keeps printing. Is there a loop that never ends?"),
    fault: t("The program has a value that cannot be recorded."),
  }[limit];
  return `${first} ${why}`;
}

export function heading({ call, isGlobal, waitingAt: line }: Group, isAlone: boolean): string {
  if (isAlone && isGlobal) return t("Variables");
  if (line === undefined) {
    return isGlobal ? t("Global variables") : t("In `{function}`", { function: call.name });
  }
  if (isGlobal) return t("Global variables, while line {line} waits", { line });
  return t("In `{function}`, waiting on line {line}", { function: call.name, line });
}

/** `type` is Python's name for it, such as `list`. */
export function sameAs({ sameAs }: Variable, group: Group, type: string): string {
  if (!sameAs) return "";
  const { name, group: home } = sameAs;
  if (home === group) return t("the same {type} as `{name}`", { type, name });
  if (home.isGlobal) return t("the same {type} as the global `{name}`", { type, name });
  return t("the same {type} as `{name}` in `{function}`", { type, name, function: home.call.name });
}

export function extent({ form, name, shape }: RecordedObject, size: number): string {
  if (form === "array") return `${name}, ${shape.map((side) => formatNumber(side)).join(" × ")}`;
  if (form === "object") return "";
  return tPlural("{count} item", "{count} items", size);
}
