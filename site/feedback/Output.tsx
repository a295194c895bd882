/** A transcript on the page. Everything in it is the learner's, so it is only ever text. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { FigureView } from "../figures";
import type { Problem } from "../protocol/worker";
import type { Entry, Transcript } from "../state/transcript";

const TERMINAL_CODES =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
  /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(\x07|\x1b\\)|[\0-\x08\x0e-\x1f]/g;

/** Drops colour codes, and lets a carriage return overwrite its line as a terminal would. */
export function asShown(text: string): string {
  const lines = text.replace(TERMINAL_CODES, "").split("\n");
  return lines.map((line) => line.split("\r").findLast(Boolean) ?? "").join("\n");
}

type GoTo = (line: number) => void;

export function LineLink({ line, goTo }: { line: number; goTo: GoTo }) {
  return (
    <button type="button" class="link" onClick={() => goTo(line)}>
      Line {line}
    </button>
  );
}

export function ProblemView({ problem, goTo }: { problem: Problem; goTo: GoTo }) {
  const { summary, advice, line, trace } = problem;
  const steps = trace.length || !line ? trace : [{ line, function: "", source: "" }];
  return (
    <div class="problem">
      {steps.map((step) => (
        <p class="problem-step">
          <LineLink line={step.line} goTo={goTo} />
          {step.function && `, in ${step.function}`}
          {step.source && ": "}
          {step.source && <code>{step.source}</code>}
        </p>
      ))}
      <p class="problem-summary">{asShown(summary)}</p>
      {advice && <p>{advice}</p>}
    </div>
  );
}

function EntryView({ entry, goTo }: { entry: Entry; goTo: GoTo }) {
  if (entry.kind === "figure") return <FigureView figure={entry.figure} />;
  if (entry.kind === "problem") return <ProblemView problem={entry.problem} goTo={goTo} />;
  if (entry.kind === "note") return <p class="output-note">{entry.text}</p>;
  return <pre class={`output-${entry.kind}`}>{asShown(entry.text)}</pre>;
}

export function Entries({ transcript, goTo }: { transcript: Transcript; goTo: GoTo }) {
  return (
    <>
      {transcript.entries.value.map((entry, index) => (
        <EntryView key={index} entry={entry} goTo={goTo} />
      ))}
    </>
  );
}

/** The line that `input()` is waiting for. */
export function Answer({ transcript, send }: { transcript: Transcript; send(line: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  const asking = transcript.asking.value;
  useLayoutEffect(() => field.current?.focus(), [asking]);
  if (!asking) return null;
  const last = transcript.entries.value.at(-1);
  const prompt = last?.kind === "out" ? asShown(last.text).split("\n").at(-1)?.trim() : "";
  const submit = (event: Event) => {
    event.preventDefault();
    transcript.asking.value = false;
    send(field.current?.value ?? "");
  };
  return (
    <form class="answer" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        autocomplete="off"
        aria-label={`Your answer ${prompt ?? ""}`}
      />
      <button type="submit">Enter</button>
    </form>
  );
}
