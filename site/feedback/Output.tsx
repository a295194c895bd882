/** A transcript on the page. Everything in it is the learner's, so it is only ever text. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { FigureView } from "../figures";
import { t, tContext, withParts } from "../messages";
import type { Job } from "../state/job";
import type { Location } from "../state/tabs";
import type { Entry, Transcript } from "../state/transcript";
import type { SavedProblem } from "../storage/format";

const TERMINAL_CODES =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
  /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(\x07|\x1b\\)|[\0-\x08\x0e-\x1f]/g;

/** Drops colour codes, and lets a carriage return overwrite its line as a terminal would. */
export function asShown(text: string): string {
  const lines = text.replace(TERMINAL_CODES, "").split("\n");
  return lines.map((line) => line.split("\r").findLast(Boolean) ?? "").join("\n");
}

/** The editor that a line's link leads to. */
export interface Lines {
  goTo(location: Location): void;
  namesFile?: boolean;
}

export function LineLink({ file, line, lines }: Location & { lines: Lines }) {
  return (
    <button type="button" class="link" onClick={() => lines.goTo({ file, line })}>
      {lines.namesFile && file
        ? withParts(t("{file}, line {line}", { line }), { file: <bdi>{file}</bdi> })
        : t("Line {line}", { line })}
    </button>
  );
}

export function ProblemView({ problem, lines }: { problem: SavedProblem; lines: Lines }) {
  const { summary, advice, file, line, trace } = problem;
  const steps = trace.length || !line ? trace : [{ file, line, function: "", source: "" }];
  return (
    <div class="problem">
      {steps.map((step) => (
        <TraceStep step={step} lines={lines} />
      ))}
      <ProblemSummary summary={summary} />
      {advice && <p>{advice}</p>}
    </div>
  );
}

/** Python words its own errors in English, whatever the page's language. */
export function ProblemSummary({ summary }: { summary: string }) {
  const isPythons = /^[\w.]+(:|$)/.test(summary);
  return (
    <p class="problem-summary" lang={isPythons ? "en" : undefined}>
      {asShown(summary)}
    </p>
  );
}

function TraceStep({ step, lines }: { step: SavedProblem["trace"][number]; lines: Lines }) {
  const parts = {
    line: <LineLink file={step.file} line={step.line} lines={lines} />,
    function: <bdi translate={false}>{step.function}</bdi>,
    code: <code>{step.source}</code>,
  };
  const withCode = step.function ? t("{line}, in {function}: {code}") : t("{line}: {code}");
  const without = step.function ? t("{line}, in {function}") : "{line}";
  return <p class="problem-step">{withParts(step.source ? withCode : without, parts)}</p>;
}

function EntryView({ entry, lines }: { entry: Entry; lines: Lines }) {
  if (entry.kind === "figure") return <FigureView figure={entry.figure} />;
  if (entry.kind === "problem") return <ProblemView problem={entry.problem} lines={lines} />;
  if (entry.kind === "note") return <p class="output-note">{entry.text}</p>;
  return <pre class={`output-${entry.kind}`}>{asShown(entry.text)}</pre>;
}

export function Entries({ transcript, lines }: { transcript: Transcript; lines: Lines }) {
  return (
    <>
      {transcript.entries.value.map((entry, index) => (
        <EntryView key={index} entry={entry} lines={lines} />
      ))}
    </>
  );
}

/** The line that `input()` is waiting for. As in a terminal, Ctrl+D ends the input. */
export function Answer({ job: { transcript, python, readsToTheEnd } }: { job: Job }) {
  const field = useRef<HTMLInputElement>(null);
  const asking = transcript.asking.value;
  useLayoutEffect(() => field.current?.focus(), [asking]);
  if (!asking) return null;
  const last = transcript.entries.value.at(-1);
  const prompt = last?.kind === "out" ? asShown(last.text).split("\n").at(-1)?.trim() : "";
  const answer = (event: Event, ends: boolean) => {
    event.preventDefault();
    const line = field.current?.value ?? "";
    if (field.current) field.current.value = "";
    transcript.asking.value = false;
    if (ends) python.runtime.endInput(line);
    else python.runtime.type(line);
  };
  return (
    <form class="answer" onSubmit={(event) => answer(event, false)}>
      <input
        ref={field}
        type="text"
        dir="auto"
        autocomplete="off"
        aria-label={t("Your answer {prompt}", { prompt: prompt ?? "" })}
        onKeyDown={(event) => event.ctrlKey && event.key === "d" && answer(event, true)}
      />
      <button type="submit">{tContext("sends the line that was typed", "Enter")}</button>
      {readsToTheEnd.value && (
        <button type="button" title={t("Ctrl+D")} onClick={(event) => answer(event, true)}>
          {t("End input")}
        </button>
      )}
    </form>
  );
}
