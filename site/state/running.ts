/** Run, for the workbench and for a lesson's examples. */

import type { Problem } from "../protocol/worker";
import type { Python } from "./python";
import type { Transcript } from "./transcript";

/** Whether this browser can pause a program at `input()`. If not, answers are typed beforehand. */
export const CAN_PAUSE = "Suspending" in WebAssembly;

export const asksForInput = (code: string): boolean => /\binput\s*\(|\bstdin\b/.test(code);

/** Resolves to undefined if the program was stopped or Python did not load. */
export async function runProgram(
  python: Python,
  control: AbortController,
  program: { code: string; typed: string },
  transcript: Transcript,
): Promise<{ problem: Problem | null } | undefined> {
  transcript.clear();
  const job = {
    kind: "run",
    code: program.code,
    // A run that starts again to load a package must draw the same random numbers.
    seed: Math.ceil(Math.random() * Number.MAX_SAFE_INTEGER),
    typed: CAN_PAUSE ? undefined : program.typed,
  } as const;
  const outcome = await python.foreground(control, () =>
    python.runtime.perform(
      job,
      python.workspace,
      (event) => transcript.receive(event),
      control.signal,
    ),
  );
  if (outcome?.type === "lost") transcript.receive({ type: "problem", problem: outcome.problem });
  if (outcome?.type === "stopped") transcript.write("note", "Stopped.");
  transcript.finish();
  if (!outcome || outcome.type === "stopped") return undefined;
  if (!transcript.entries.value.length) {
    transcript.write("note", "The program finished, and printed nothing.");
    transcript.finish();
  }
  return { problem: transcript.entries.value.find((e) => e.kind === "problem")?.problem ?? null };
}
