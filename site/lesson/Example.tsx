/** An example that can be edited and run in place. Its buttons avoid the workbench's names. */

import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Editor } from "../editor/editor";
import { Answer, Entries } from "../feedback/Output";
import { TypedAhead } from "../feedback/TypedAhead";
import type { Python } from "../state/python";
import { runProgram } from "../state/running";
import { Transcript } from "../state/transcript";

interface Props {
  python: Python;
  number: number;
  /** The code as the builder highlighted it. It stands in until the example is near the screen. */
  listing: HTMLElement;
  quoted: string;
}

export function Example({ python, number, listing, quoted }: Props) {
  const original = useMemo(() => listing.textContent ?? "", [listing]);
  const transcript = useMemo(() => new Transcript(), []);
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const code = useSignal(original);
  const typed = useSignal("");
  const running = useSignal<AbortController | null>(null);
  const hasRun = useSignal(false);

  const run = async () => {
    if (running.value) return;
    running.value = new AbortController();
    hasRun.value = true;
    const program = { code: code.value, typed: typed.value };
    const ended = await runProgram(python, running.value, program, transcript);
    editor.current?.mark(ended?.problem?.line ?? null);
    running.value = null;
  };

  useEffect(() => {
    const box = parent.current as HTMLElement;
    const nearby = new IntersectionObserver(
      (seen) => {
        if (!seen.some((entry) => entry.isIntersecting)) return;
        nearby.disconnect();
        box.replaceChildren();
        const onChange = (changed: string) => (code.value = changed);
        const name = `Example ${number}`;
        editor.current = new Editor({
          parent: box,
          name,
          code: original,
          wraps: true,
          onRun: run,
          onChange,
        });
      },
      { rootMargin: "600px" },
    );
    nearby.observe(box);
  }, []);

  const waiting = running.value && python.state.value === "loading";
  const failed = hasRun.value && python.state.value === "failed";
  return (
    <>
      <div
        ref={(box) => {
          parent.current = box;
          if (box && !box.firstChild) box.append(listing);
        }}
      />
      <div class="example-bar" data-running={!!running.value}>
        <button type="button" onClick={() => (running.value ? running.value.abort() : run())}>
          {running.value ? "End it" : "Try it"}
        </button>
        {code.value !== original && (
          <button type="button" class="quiet" onClick={() => editor.current?.replace(original)}>
            Put the original back
          </button>
        )}
        <span class="muted" role="status">
          {code.value !== original && !waiting && !failed && "Changes to an example are not saved."}
          {waiting && "Loading Python…"}
          {failed && `Python did not load. ${python.failure.value}`}
        </span>
      </div>
      <TypedAhead code={code.value} typed={typed} />
      <div
        class="example-output"
        aria-live="polite"
        tabIndex={0}
        data-quoted={!hasRun.value || undefined}
      >
        {!hasRun.value && quoted && <pre>{quoted}</pre>}
        <Entries transcript={transcript} goTo={(line) => editor.current?.goTo(line)} />
      </div>
      <Answer transcript={transcript} send={(line) => python.runtime.type(line)} />
    </>
  );
}
