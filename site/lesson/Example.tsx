/** An example that can be edited and run in place. Its buttons avoid the workbench's names. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Editor } from "../editor/editor";
import { KeyBar, KeyHint } from "../editor/Keys";
import { Answer, Entries } from "../feedback/Output";
import { TypedAhead } from "../feedback/TypedAhead";
import { t, tContext } from "../messages";
import { asksForInput, Job } from "../state/job";
import type { Python } from "../state/python";
import { Stepper } from "../state/stepper";
import { Steps } from "../stepper/Steps";
import { bytesOverLimit } from "../storage/limits";
import { whenNear } from "../ui/visibility";

/** So it is called in pylib/steplab/builder/snippets.py too. */
const FILE = "example.py";

interface Props {
  python: Python;
  number: number;
  /** The code as the builder highlighted it. It stands in until the example is near the screen. */
  listing: HTMLElement;
  quoted: string;
  /** Whether it opens in the stepper. */
  isStepped: boolean;
}

export function Example({ python, number, listing, quoted, isStepped }: Props) {
  const original = useMemo(() => listing.textContent ?? "", [listing]);
  const job = useMemo(() => new Job(python), [python]);
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const code = useSignal(original);
  const hasRun = useSignal(false);
  const isInUse = useSignal(false);

  const stepper = useMemo(() => new Stepper(job, code, python.workspace), [job]);
  const bar = useRef<HTMLDivElement>(null);
  const programOf = (text: string) => ({ files: { [FILE]: text }, entry: FILE });
  const subjectOf = (text: string) => ({ listing: text, again: () => run("step") });

  const run = (activity: "run" | "step" = "run"): Promise<void> => {
    const text = code.value;
    hasRun.value = true;
    return job.start(activity, text, async (control) => {
      stepper.close();
      const isWanted = activity === "step";
      const ended = await stepper.run(programOf(text), control, subjectOf(text), isWanted);
      const line = stepper.recording.value ? null : ended?.problem?.line;
      if (text === code.value) editor.current?.highlight(line ?? null);
    });
  };
  useSignalEffect(() => {
    const step = stepper.step.value;
    editor.current?.markStep(step ?? null);
  });

  const putBack = () => {
    job.stop();
    stepper.close();
    [code.value, hasRun.value] = [original, false];
    editor.current?.show(FILE, original);
    editor.current?.focus();
  };

  useEffect(() => {
    const box = parent.current as HTMLElement;
    whenNear(box, 600, () => {
      box.replaceChildren();
      editor.current = new Editor({
        parent: box,
        label: t("Example {number}", { number }),
        file: FILE,
        text: original,
        wraps: true,
        onRun: () => run(),
        onPick: (file, line) => stepper.moveToLine(file, line),
        onEdit: (_, text) => (code.value = text),
        allows: (_, text) => !bytesOverLimit(text),
      });
      if (isStepped && !asksForInput(original)) {
        stepper.prepare(programOf(original), subjectOf(original));
      }
    });
  }, []);

  const isRunning = !!job.activity.value;
  const waiting = isRunning && python.state.value === "loading";
  const failed = hasRun.value && python.state.value === "failed";
  return (
    <>
      <div class="editor-box" onFocusCapture={() => (isInUse.value = true)}>
        <div
          ref={(box) => {
            parent.current = box;
            if (box && !box.firstChild) box.append(listing);
          }}
        />
      </div>
      {isInUse.value && <KeyBar editor={editor} />}
      <div ref={bar} class="example-bar" data-running={isRunning}>
        <button type="button" onClick={() => (isRunning ? job.stop() : run())}>
          {isRunning ? tContext("an example", "End it") : tContext("an example", "Try it")}
        </button>
        {isStepped && (
          <button type="button" onClick={() => run("step")}>
            {t("Line by line")}
          </button>
        )}
        {code.value !== original && (
          <button type="button" class="quiet" onClick={putBack}>
            {t("Put the original back")}
          </button>
        )}
        <span class="muted" role="status">
          {code.value !== original &&
            !waiting &&
            !failed &&
            t("Changes to an example are not saved.")}
          {waiting && t("Loading Python…")}
          {failed && t("Python did not load. {reason}", { reason: python.failure.value })}
        </span>
        {isInUse.value && <KeyHint />}
      </div>
      <TypedAhead code={code} typed={job.typed} />
      <Steps
        stepper={stepper}
        label={t("Example {number}, line by line", { number })}
        namesFile={false}
        onClose={() => bar.current?.querySelector("button")?.focus()}
      />
      <div
        class="example-output"
        hidden={!!stepper.recording.value}
        aria-live="polite"
        tabIndex={0}
        data-quoted={!hasRun.value || undefined}
      >
        {!hasRun.value && quoted && <pre>{quoted}</pre>}
        {hasRun.value && (
          <Entries
            transcript={job.transcript}
            lines={{ goTo: ({ line }) => editor.current?.goTo(line) }}
          />
        )}
      </div>
      <Answer job={job} />
    </>
  );
}
